// What a bundle's files must agree on.
import { type Mode, suggest, type Tool } from '@bindery/schema';
import type { BundleFolderReader } from './folder';
import { type ApprovalPolicy, BUNDLE_FILE_NAMES, type BundleManifest, type BundleCapabilities } from './format';

export function checkBundleModes(folder: BundleFolderReader, mode: Mode, tools: readonly { entry: Tool }[]): void {
  for (const { id, mcp, modeCompatibility } of tools.map(({ entry }) => entry)) {
    const report = (code: 'manifest-invalid' | 'mode-mismatch', message: string) =>
      folder.report(code, BUNDLE_FILE_NAMES.mcp, ['mcpServers', id], {
        message,
        fix: 'Serve it over HTTP, remove it, or use another mode.',
      });
    const local = mcp?.command !== undefined;
    if (local && mode === 'hosted')
      report('manifest-invalid', `${id} is a stdio server, which a hosted bundle cannot have.`);
    else if (modeCompatibility?.includes(mode) === false)
      report(
        mode === 'hosted' ? 'manifest-invalid' : 'mode-mismatch',
        `${id} works only in ${modeCompatibility.join(' and ') || 'no'} mode, not in ${mode}.`,
      );
    else if (local && mode === 'lan')
      report('mode-mismatch', `${id} is a stdio server, so it works only where its command is installed.`);
  }
}

export function checkBundleCapabilities(
  folder: BundleFolderReader,
  { version, tools }: BundleCapabilities,
  rest: { manifest: BundleManifest; approval: ApprovalPolicy | undefined; servers: readonly string[] },
): void {
  const { manifest, approval, servers } = rest;
  if (version !== undefined && manifest.version !== undefined && version !== manifest.version)
    folder.report('manifest-invalid', BUNDLE_FILE_NAMES.capabilities, ['version'], {
      message: `This says version ${version}, and ${BUNDLE_FILE_NAMES.manifest} says ${manifest.version}.`,
      fix: 'Make them the same.',
    });
  tools?.forEach((id, index) => {
    const report = (message: string, fix: string) =>
      folder.report('manifest-invalid', BUNDLE_FILE_NAMES.capabilities, ['tools', index], { message, fix });
    if (approval?.deny?.includes(id))
      report(`The bundle needs ${id}, which ${BUNDLE_FILE_NAMES.approval} denies.`, 'Remove it from one of them.');
    else if (!servers.includes(id))
      report(
        `The bundle needs ${id}, which ${BUNDLE_FILE_NAMES.mcp} does not have.`,
        suggest(id, servers, 'Add that server, or remove it here.'),
      );
  });
  for (const id of servers.filter((one) => tools?.includes(one) === false && !approval?.deny?.includes(one)))
    folder.report('capability-unlisted', BUNDLE_FILE_NAMES.mcp, ['mcpServers', id], {
      message: `${id} is not among the tools in ${BUNDLE_FILE_NAMES.capabilities}.`,
      fix: 'List it there.',
    });
}
