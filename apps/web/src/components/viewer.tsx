import { createIds } from '../api/choices';
import { Select } from './inputs';
import { useUrlState } from './url';

/** The Profile and project whose eyes a page looks through. */
export function useViewer(): () => { profile?: string; project?: string } {
  const [search] = useUrlState<{ profile: string }>();
  return () => ({ profile: search.profile, project: search.project });
}

export function ProfilePicker() {
  const [search, setSearch] = useUrlState<{ profile: string; cursor: string }>();
  const profiles = createIds(() => 'profiles');
  return (
    <Select
      inline
      label="Profile"
      value={search.profile ?? 'coder'}
      options={profiles()}
      onChange={(profile) => setSearch({ profile, cursor: '' })}
    />
  );
}
