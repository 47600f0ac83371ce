import type { ComponentChildren } from "preact";

interface FormProps {
  /** The words of its main button. */
  submit: string;
  onSubmit: () => void;
  children: ComponentChildren;
}

export function Form({ submit, onSubmit, children }: FormProps) {
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      {children}
      <button type="submit" class="primary form-submit">
        {submit}
      </button>
    </form>
  );
}

interface FieldProps<V> {
  label: string;
  /** A few words more. */
  note?: string;
  value: V;
  onChange: (value: V) => void;
}

/** A whole number above zero. While the field is empty, its value is 0. */
export function NumberField({
  label,
  note,
  value,
  onChange,
  ...range
}: FieldProps<number> & { min: number; max: number }) {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="number"
        required
        {...range}
        value={value || ""}
        onInput={(event) => onChange(Number(event.currentTarget.value))}
      />
      {note && <small>{note}</small>}
    </label>
  );
}

/** `options` are pairs of a value and its words. */
export function SelectField<V extends string>({
  label,
  note,
  value,
  onChange,
  options,
}: FieldProps<V> & { options: readonly (readonly [V, string])[] }) {
  return (
    <label class="field">
      <span>{label}</span>
      <select value={value} onChange={(event) => onChange(event.currentTarget.value as V)}>
        {options.map(([each, words]) => (
          <option key={each} value={each}>
            {words}
          </option>
        ))}
      </select>
      {note && <small>{note}</small>}
    </label>
  );
}

export function Checkbox({ label, note, value, onChange }: FieldProps<boolean>) {
  return (
    <label class="choice">
      <input type="checkbox" checked={value} onChange={() => onChange(!value)} />
      <span>
        {label} {note && <span class="muted">{note}</span>}
      </span>
    </label>
  );
}

/** Gives a field the `value` and `onChange` that tie it to one property of a form's state. */
export function binder<T>(state: T, setState: (state: T) => void) {
  return <K extends keyof T>(key: K) => ({
    value: state[key],
    onChange: (value: T[K]) => setState({ ...state, [key]: value }),
  });
}
