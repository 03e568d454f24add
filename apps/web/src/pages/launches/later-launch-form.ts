import { loadedLater } from '../../components/loaded-later';

/** The form is of no use without the server, so it brings its own script. */
export const LaunchForm = loadedLater(async () => (await import('./launch-form')).LaunchForm);
