// Sets what a View predicted beside what the transcript shows.
import { type Difference, type Item, type LaunchItem, splitKey, type Used, type View } from '@bindery/schema';
import { RUN_DIR } from '../compile/render';
import { type Context, idOf, isInText, predictedIn } from './context';
import { lineHashesOf } from './facts';

/** A line that names the run folder differs from launch to launch, and so does one that the adapter had to escape. */
function hasArrived({ text = '' }: Item, planned: ReadonlySet<string>, { lines }: Context): boolean | null {
  if (!lines) return null;
  const steady = text.split('\n').filter((line) => !line.includes(RUN_DIR));
  return lines.size > 0 && lineHashesOf(steady.join('\n')).every((line) => !planned.has(line) || lines.has(line));
}

export function compareWithView(view: View, context: Context, used: readonly Used[]): LaunchItem[] {
  const planned = new Set(lineHashesOf(view.plan.text ?? ''));
  const uses = new Map(used.map((one) => [idOf(one), one.count]));
  const usesOf = (item: Parameters<typeof idOf>[0]) =>
    item.kind === 'instructions' ? null : (uses.get(idOf(item)) ?? 0);
  const items = new Map(view.items.map((item) => [item.key, item]));
  const predicted = predictedIn(view);
  const offers = predicted.map((offer): LaunchItem => {
    const { kind, name, key } = offer;
    const seen = context.offers.get(idOf(offer));
    const tokens = offer.tokens ?? seen?.tokens ?? null;
    const item = isInText(view, offer) ? items.get(key ?? '') : undefined;
    const wouldShow = context.complete.has(kind) && !context.starting.has(idOf(offer));
    const isListed = seen !== undefined || (wouldShow ? false : null);
    const delivered = Boolean(usesOf(offer)) || (item ? hasArrived(item, planned, context) : isListed);
    return { kind, name, key, tokens, predicted: true, delivered, uses: usesOf(offer) };
  });
  const keys = new Set(predicted.map(({ key }) => key));
  const texts = view.items
    .filter(({ key, inclusion, text }) => inclusion !== 'omitted' && text && !keys.has(key))
    .map((item): LaunchItem => {
      const { key, tokens } = item;
      const delivered = hasArrived(item, planned, context);
      return { kind: 'text', name: splitKey(key).id, key, tokens, predicted: true, delivered, uses: null };
    });
  // What the View lists as loading later is no surprise.
  const foreseen = new Set(view.native.filter(({ status }) => status === 'lazy').map(({ name, path }) => name ?? path));
  const listed = new Set(predicted.map(idOf));
  const others = [...context.offers.values()]
    .filter((offer) => !listed.has(idOf(offer)))
    .map(({ kind, name, tokens, builtIn }): LaunchItem => {
      return {
        kind,
        name,
        tokens,
        builtIn,
        predicted: foreseen.has(name),
        delivered: true,
        uses: usesOf({ kind, name }),
      };
    });
  return [...texts, ...offers, ...others];
}

export const differencesIn = (items: readonly LaunchItem[]): Difference[] =>
  items
    .filter(({ predicted, delivered, builtIn }) => delivered !== null && predicted !== delivered && !builtIn)
    .map(({ kind, name, key, predicted }) => ({ kind, name, key, delivered: !predicted }));
