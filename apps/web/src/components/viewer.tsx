import { type JSX, Show } from 'solid-js';
import { createIds } from '../api/choices';
import { token } from '../api/token';
import { Locked, Verdict } from './basics';
import { Select } from './inputs';
import { useUrlState } from './url';

/** The Profile and project whose eyes a page looks through. */
export function useViewer(): () => { profile?: string; project?: string } {
  const [search] = useUrlState<{ profile: string }>();
  return () => ({ profile: search.profile, project: search.project });
}

export function ProfilePicker() {
  const [search, setSearch] = useUrlState<{ profile: string }>();
  const profiles = createIds(() => 'profiles');
  return (
    <Select
      inline
      label="Profile"
      value={search.profile ?? 'coder'}
      options={profiles()}
      onChange={(profile) => setSearch({ profile })}
    />
  );
}

/** A page that is nothing but text from the user's files. */
export const Private = (props: { title: string; children: JSX.Element }) => (
  <Show
    when={token()}
    fallback={
      <>
        <Verdict title={props.title}>{props.title} is locked.</Verdict>
        <Locked what="Text from your files" />
      </>
    }
  >
    {props.children}
  </Show>
);
