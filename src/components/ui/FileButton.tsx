import type { JSX } from 'preact';

interface Props {
  label: string;
  onFiles(files: File[]): void;
  multiple?: boolean;
  folder?: boolean;
}

/** A button that asks for files. */
export function FileButton({ label, onFiles, multiple, folder }: Props): JSX.Element {
  return (
    <label class="button">
      {label}
      <input
        type="file"
        class="sr-only"
        multiple={multiple}
        {...(folder && { webkitdirectory: true })}
        onChange={({ currentTarget }) => {
          const files = [...(currentTarget.files ?? [])];
          // Otherwise choosing the same file again would not count as a change.
          currentTarget.value = '';
          if (files.length > 0) onFiles(files);
        }}
      />
    </label>
  );
}
