"use client";

import {
  type ComponentProps,
  createContext,
  type ReactNode,
  startTransition,
  type SubmitEvent,
  use,
  useActionState,
  useEffect,
  useId,
  useRef,
  useState,
} from "react";
import { requestFormReset, useFormStatus } from "react-dom";
import type { FormState } from "../_web/form-state";
import { useSender } from "./use-sender";

const FormContext = createContext<FormState & { readonly id: string }>({ id: "" });

/** A form that keeps what was typed and says what is wrong, with or without JavaScript. */
export function Form({
  action,
  children,
}: {
  action: (state: FormState, form: FormData) => Promise<FormState>;
  children: ReactNode;
}): ReactNode {
  const [posted, post] = useActionState(action, {});
  const [state = posted, setState] = useState<FormState>();
  const { send } = useSender();

  function onSubmit(event: SubmitEvent<HTMLFormElement>): void {
    const element = event.currentTarget;
    send(event, async (form) => {
      const answer = await action({}, form);
      startTransition(() => {
        requestFormReset(element);
        setState(answer);
      });
    });
  }

  return (
    <StatedForm action={post} state={state} onSubmit={onSubmit}>
      {children}
    </StatedForm>
  );
}

/** The same with its state given, as by a page whose form only asks a question by GET. */
export function StatedForm({
  action,
  state,
  onSubmit,
  children,
}: {
  onSubmit?: ComponentProps<"form">["onSubmit"];
  action: ComponentProps<"form">["action"];
  state: FormState;
  children: ReactNode;
}): ReactNode {
  const id = useId();
  const summary = useRef<HTMLDivElement>(null);
  useEffect(() => summary.current?.focus(), [state]);

  return (
    // eslint-disable-next-line no-restricted-syntax -- This is the form that the rule points to.
    <form action={action} className="stack" noValidate onSubmit={onSubmit}>
      {state.errors && (
        // Focus moves here, so that the problem is in view and a screen reader starts with it.
        <div ref={summary} className="notice form-summary" role="alert" tabIndex={-1} autoFocus>
          {Object.entries(state.errors).map(([field, error]) => (
            <p key={field}>{field ? <a href={`#${id}${field}`}>{error}</a> : error}</p>
          ))}
        </div>
      )}
      <FormContext value={{ ...state, id }}>{children}</FormContext>
    </form>
  );
}

export function useFormValue(name: string): string | undefined {
  return use(FormContext).values?.[name];
}

/** Fields that most people can leave alone. They unfold when one of them is refused. */
export function Folded({
  summary,
  fields,
  isOpen,
  isSheet,
  children,
}: {
  summary: string;
  fields: readonly string[];
  isOpen?: boolean;
  /** It lies on the felt, and unfolds a sheet of paper. */
  isSheet?: boolean;
  children: ReactNode;
}): ReactNode {
  const { errors } = use(FormContext);
  return (
    <details className="folded" open={isOpen === true || fields.some((name) => errors?.[name])}>
      <summary>{summary}</summary>
      <div className={isSheet ? "paper stack" : "stack"}>{children}</div>
    </details>
  );
}

export interface Labelled {
  readonly name: string;
  readonly label: string;
  readonly hint?: string;
}

interface Wiring {
  readonly typed?: string;
  /** The hint and the error, which `attributes` tie to the control. */
  readonly notes: ReactNode;
  readonly attributes: { readonly id: string; readonly "aria-describedby"?: string };
  readonly isInvalid: true | undefined;
}

export function useWiring({ name, hint }: Labelled): Wiring {
  const { id: formId, errors, values } = use(FormContext);
  const id = formId + name;
  const error = errors?.[name];
  const hasNotes = Boolean(hint ?? error);
  return {
    typed: values?.[name],
    notes: hasNotes && (
      <div id={`${id}-notes`}>
        {hint && <small>{hint}</small>}
        {error && <strong>{error}</strong>}
      </div>
    ),
    attributes: { id, "aria-describedby": hasNotes ? `${id}-notes` : undefined },
    isInvalid: error ? true : undefined,
  };
}

export function Field({
  label,
  hint,
  defaultValue,
  ...input
}: Labelled & ComponentProps<"input">): ReactNode {
  const { typed, notes, attributes, isInvalid } = useWiring({ name: input.name, label, hint });
  // React resets the form when the answer comes, which would wipe whatever was typed meanwhile.
  const { pending } = useFormStatus();
  return (
    <div className="form-field">
      <label htmlFor={attributes.id}>{label}</label>
      {notes}
      <input
        readOnly={pending}
        {...input}
        {...attributes}
        aria-invalid={isInvalid}
        defaultValue={typed ?? defaultValue}
      />
    </div>
  );
}

export function TextArea({
  label,
  hint,
  defaultValue,
  ...area
}: Labelled & ComponentProps<"textarea">): ReactNode {
  const { typed, notes, attributes, isInvalid } = useWiring({ name: area.name, label, hint });
  return (
    <div className="form-field">
      <label htmlFor={attributes.id}>{label}</label>
      {notes}
      <textarea {...area} {...attributes} aria-invalid={isInvalid} defaultValue={typed ?? defaultValue} />
    </div>
  );
}

type Options = readonly (readonly [value: string, label: string])[];

export function Select({
  options,
  defaultValue,
  ...field
}: Labelled & { options: Options; defaultValue?: string }): ReactNode {
  const { typed, notes, attributes, isInvalid } = useWiring(field);
  const value = typed ?? defaultValue;
  return (
    <div className="form-field">
      <label htmlFor={attributes.id}>{field.label}</label>
      {notes}
      {/* React resets a form after its action, and a select would go back to its first default. */}
      <select key={value} name={field.name} {...attributes} aria-invalid={isInvalid} defaultValue={value}>
        {options.map(([option, label]) => (
          <option key={option} value={option}>
            {label}
          </option>
        ))}
      </select>
    </div>
  );
}

/** Whether a check box is ticked: as it was sent, if the form has come back. */
export function useTicked(name: string, value: string, atFirst?: boolean): boolean | undefined {
  const { values } = use(FormContext);
  return values ? values[name]?.split(",").includes(value) : atFirst;
}

export function Checkbox({
  name,
  label,
  hint,
  value = "on",
  defaultChecked,
}: Labelled & { value?: string; defaultChecked?: boolean }): ReactNode {
  const isTicked = useTicked(name, value, defaultChecked);
  return (
    <label className="form-choice">
      <input type="checkbox" name={name} value={value} defaultChecked={isTicked} />
      <span>
        {label}
        {hint && <small>{hint}</small>}
      </span>
    </label>
  );
}
