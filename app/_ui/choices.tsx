"use client";

import type { ComponentProps, ReactNode } from "react";
import { Avatar } from "./avatar";
import { type Labelled, useFormValue, useTicked, useWiring } from "./form";

export interface Option {
  readonly value: string;
  readonly label: string;
  /** A second, smaller line. */
  readonly hint?: string;
  readonly face?: ComponentProps<typeof Avatar>["player"];
  /** A word at its far end. */
  readonly mark?: string;
}

interface Group extends Labelled {
  /** Cards share a row, chips are as wide as their words, faces are narrow, and rows have a line each. */
  readonly look: "cards" | "chips" | "faces" | "rows";
  /** It lies on a sheet of its own. */
  readonly isSheet?: boolean;
  readonly children?: ReactNode;
}

/** Things to tap, which are real radio buttons or check boxes. */
function ChoiceGroup({
  look,
  isSheet,
  choices,
  children,
  ...field
}: Group & { choices: ReactNode }): ReactNode {
  const { notes, attributes } = useWiring(field);
  return (
    <fieldset className={isSheet ? "choices paper" : "choices"} {...attributes}>
      <legend>{field.label}</legend>
      <div data-look={look}>{choices}</div>
      {notes}
      {children}
    </fieldset>
  );
}

function Choice({ label, hint, face, mark, ...input }: Option & ComponentProps<"input">): ReactNode {
  return (
    <label>
      <input {...input} />
      {face && <Avatar player={face} />}
      <span>
        <b dir="auto">{label}</b> {hint && <small>{hint}</small>}
      </span>{" "}
      {mark && <em>{mark}</em>}
    </label>
  );
}

export function OneOf({
  options,
  chosen,
  ...group
}: Group & { options: readonly Option[]; chosen: string }): ReactNode {
  const sent = useFormValue(group.name);
  const value = options.some((option) => option.value === sent) ? sent : chosen;
  const choices = options.map((option) => (
    <Choice
      key={option.value}
      type="radio"
      name={group.name}
      {...option}
      defaultChecked={option.value === value}
    />
  ));
  return <ChoiceGroup {...group} choices={choices} />;
}

export interface Tickable extends Option {
  /** The field that it is sent in. */
  readonly name: string;
  readonly isTicked: boolean;
}

export function AnyOf({ options, ...group }: Group & { options: readonly Tickable[] }): ReactNode {
  return (
    <ChoiceGroup
      {...group}
      choices={options.map((option) => (
        <Tick key={option.value + option.name} {...option} />
      ))}
    />
  );
}

function Tick({ isTicked, ...option }: Tickable): ReactNode {
  return (
    <Choice type="checkbox" {...option} defaultChecked={useTicked(option.name, option.value, isTicked)} />
  );
}
