/** The classes of notes, each with its heading in core.md. */
export const NOTE_CLASS_HEADINGS = {
  insight: 'Insights',
  preference: 'Preferences',
  procedure: 'Procedures',
  'tool-pattern': 'Tool patterns',
};
export type NoteClass = keyof typeof NOTE_CLASS_HEADINGS;
export const NOTE_CLASS_IDS = Object.keys(NOTE_CLASS_HEADINGS) as NoteClass[];

export const parseNoteClass = (name: string): NoteClass | undefined =>
  NOTE_CLASS_IDS.find((id) => name.toLowerCase().replace(/[ _]/, '-').replace(/s?:?$/, '') === id);

export function guessNoteClass(text: string): NoteClass {
  if (/^(how )?to \w.*[,:]|\bfirst\b.*\bthen\b|, then\b|^\s*\d\. |先.*(再|然后)/im.test(text)) return 'procedure';
  if (/\b(prefers?|likes?|dislikes?|wants?)\b|^(always|never)\b|喜欢|偏好/i.test(text)) return 'preference';
  return /`[^`]+`|\s--[a-z]/.test(text) ? 'tool-pattern' : 'insight';
}
