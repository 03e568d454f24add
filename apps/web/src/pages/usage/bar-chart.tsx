import { BarController, BarElement, CategoryScale, Chart, type ChartOptions, LinearScale, Tooltip } from 'chart.js';
import { createEffect, createSignal, onCleanup, onMount } from 'solid-js';

Chart.register(BarController, BarElement, CategoryScale, LinearScale, Tooltip);

export interface Series {
  readonly label: string;
  /** The name of a CSS variable. */
  readonly colour: string;
  readonly values: (number | null)[];
}

/** Stacked bars. A canvas says nothing to a screen reader, so the caller shows the same in a table. */
export function BarChart(props: {
  label: string;
  names: string[];
  series: Series[];
  format: (value: number) => string;
}) {
  const scheme = matchMedia('(prefers-color-scheme: dark)');
  const [styles, setStyles] = createSignal(getComputedStyle(document.body), { equals: false });
  const repaint = () => setStyles(getComputedStyle(document.body));
  scheme.addEventListener('change', repaint);
  onCleanup(() => scheme.removeEventListener('change', repaint));
  const colourOf = (name: string) => styles().getPropertyValue(name);

  function options(): ChartOptions<'bar'> {
    const format = props.format;
    const ticks = { color: colourOf('--muted'), font: { family: styles().fontFamily, size: 11 } };
    return {
      animation: false,
      maintainAspectRatio: false,
      interaction: { mode: 'index', intersect: false },
      scales: {
        x: {
          stacked: true,
          grid: { display: false },
          border: { color: colourOf('--edge') },
          ticks: { ...ticks, maxRotation: 0, autoSkipPadding: 24 },
        },
        y: {
          stacked: true,
          grid: { color: colourOf('--line') },
          border: { display: false },
          ticks: { ...ticks, maxTicksLimit: 5, callback: (value) => format(Number(value)) },
        },
      },
      plugins: {
        tooltip: {
          callbacks: {
            label: ({ dataset, raw }) => `${dataset.label}: ${typeof raw === 'number' ? format(raw) : 'unknown'}`,
          },
        },
      },
    };
  }

  let canvas: HTMLCanvasElement | undefined;
  onMount(() => {
    if (!canvas) return;
    const chart = new Chart<'bar', (number | null)[], string>(canvas, {
      type: 'bar',
      data: { datasets: [] },
      options: options(),
    });
    onCleanup(() => chart.destroy());
    createEffect(() => {
      const datasets = props.series.map(({ label, colour, values }) => ({
        label,
        data: values,
        backgroundColor: colourOf(colour),
        maxBarThickness: 48,
      }));
      chart.data = { labels: props.names, datasets };
      chart.options = options();
      chart.update();
    });
  });
  return (
    <div class="chart">
      <canvas role="img" aria-label={props.label} ref={(element) => (canvas = element)} />
    </div>
  );
}
