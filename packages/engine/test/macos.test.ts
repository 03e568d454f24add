import { describe, expect, test } from 'vitest';
import { managedPreferences } from '../src/harnesses/claude/managed-preferences';
import { filesBelow } from '../src/native/subfolders';
import { memoryHost, ROOT } from './ask';

test("a subfolder's claude.md is found only where names ignore case", () => {
  const linux = memoryHost({ '~/shop/api/claude.md': 'Mine.' });
  const mac = { ...linux, stat: (path) => linux.stat(path) ?? linux.stat(path.toLowerCase()) };
  expect(filesBelow(linux, ROOT, ['CLAUDE.md'])).toEqual([]);
  expect(filesBelow(mac, ROOT, ['CLAUDE.md', 'AGENTS.md'])).toEqual([`${ROOT}/api/CLAUDE.md`]);
});

describe("Claude Code's managed preferences", () => {
  const USERS = '/Library/Managed Preferences/me/com.anthropic.claudecode.plist';
  const DEVICES = '/Library/Managed Preferences/com.anthropic.claudecode.plist';
  const values = { claudeMd: 'Ask first. 发布', permissions: { deny: ['WebFetch'] }, allowManagedHooksOnly: true };
  // Both were written by Python's plistlib.
  const binary = Buffer.from(
    'YnBsaXN0MDDTAQIDBAUGXxAVYWxsb3dNYW5hZ2VkSG9va3NPbmx5WGNsYXVkZU1kW3Blcm1pc3Npb25zCW0AQQBzAGsAIABmAGkAcgBzAHQALgAgU9FeA9EHCFRkZW55oQlYV2ViRmV0Y2gIDycwPD1YW2BiAAAAAAAAAQEAAAAAAAAACgAAAAAAAAAAAAAAAAAAAGs=',
    'base64',
  );
  const xml = `<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">
<plist version="1.0">
<dict>
<key>allowManagedHooksOnly</key>
<true/>
<key>claudeMd</key>
<string>Ask first. 发布</string>
<key>permissions</key>
<dict>
<key>deny</key>
<array>
<string>WebFetch</string>
</array>
</dict>
</dict>
</plist>
`;
  const onMac = (files) => managedPreferences({ ...memoryHost(files), platform: 'darwin' });

  test("are read in both formats, the user's first, and only on macOS", () => {
    const files = { [USERS]: binary, [DEVICES]: xml };
    expect(onMac(files)).toEqual([USERS, DEVICES].map((path) => ({ path, state: 'read', values, diagnostics: [] })));
    expect(managedPreferences(memoryHost(files))).toEqual([]);
  });

  test.each([
    ['empty', ''],
    ['broken', binary.subarray(0, 60)],
    ['broken', xml.slice(0, -30)],
    ['broken', '<plist><string>No settings</string></plist>'],
  ])('may be missing or %s', (state, content) => {
    const [missing, file] = onMac({ [DEVICES]: content });
    expect([missing.state, file.state, file.values]).toEqual(['missing', state, {}]);
    expect(file.diagnostics.map(({ code }) => code)).toEqual(state === 'broken' ? ['file-unreadable'] : []);
  });
});
