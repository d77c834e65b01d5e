// The form of what is chosen in the graph.
import { Fragment } from "react";
import { isComposite, keyOf, language, nodeParamsOf, paramsOf, tableOf, traitsOf } from "../api/language";
import { arrowId, idOf, isStep, type Arrow, type Item } from "../graph/model";
import { IconButton } from "../ui/Icon";
import type { Draft } from "../yaml/draft";
import { isRecord, listOf, namesIn } from "../yaml/values";
import { editAndChoose, isArrow, removeChosen, type EditedBrain } from "./brain";
import { edit } from "./documents";
import { Fields, isPlain } from "./Field";
import { setField } from "./fields";
import { Choices, TextInput } from "./inputs";
import { addTransition, changeArrow, machineOf } from "./machineEdits";
import { addNode, changeComposite, modifyNode, parametersOf, wrapNode } from "./nodeEdits";
import { ownerAt, ownerUnder, type Owner } from "./owner";
import { renameKey } from "./renaming";
import { valueOf } from "./scene";
import { Values } from "./Values";

type Of<T> = { file: string; what: T };

const composites = () =>
  tableOf("node")
    .keys.map(({ name }) => name)
    .filter(isComposite);

/** Buttons that add an optional node, such as a state's `enter`. */
function OptionalNodes({ file, what, table, starts }: Of<Item> & { table: string; starts: Record<string, unknown> }) {
  const given = namesIn(valueOf({ file, path: what.path }));
  const add = (key: string) => (draft: Draft) => {
    setField(draft, what.path, tableOf(table), key, starts[key]);
    return [...what.path, key];
  };
  return Object.keys(starts)
    .filter((key) => !given.includes(key))
    .map((key) => (
      <button key={key} className="small" title={keyOf(table, key)?.help} onClick={() => editAndChoose(file, add(key))}>
        Add {key}
      </button>
    ));
}

/** Buttons that add a node among an action's parameters, such as `at_each`. */
function NodeParams({ file, what }: Of<Item>) {
  const table = paramsOf(what.word);
  const add = (key: string) => (draft: Draft) => {
    const path = parametersOf(draft, what);
    setField(draft, path, table, key, { wait: 1 });
    return [...path, key];
  };
  return nodeParamsOf(what.word)
    .filter((key) => !what.children.some(({ role }) => role === key))
    .map((key) => (
      <button key={key} className="small" onClick={() => editAndChoose(file, add(key))}>
        Add {key}
      </button>
    ));
}

function StateForm({ file, what }: Of<Item>) {
  const machine = machineOf(what);
  const fromAny = () =>
    editAndChoose(
      file,
      (draft) => addTransition(draft, machine, what.word),
      (path) => arrowId(path, idOf([...machine, "go", "any"])),
    );
  return (
    <>
      <div className="field given">
        <label htmlFor="state-name">name</label>
        <div className="box">
          <TextInput id="state-name" value={what.word} onDone={(name) => renameKey({ file, path: what.path }, name)} />
        </div>
        <p>Transitions, expressions and tests follow a new name.</p>
      </div>
      <Fields owner={ownerAt({ file, path: what.path })} table={tableOf("states")} />
      <div className="row wrap">
        <OptionalNodes
          file={file}
          what={what}
          table="states"
          starts={{ enter: { cue: what.word }, exit: { cue: `${what.word}_over` } }}
        />
        <button className="small" onClick={fromAny}>
          Enter from any state
        </button>
        {!what.isStart && (
          <button className="small" onClick={() => edit(file, (draft) => draft.put([...machine, "start"], what.word))}>
            Start here
          </button>
        )}
      </div>
      <p className="help">Drag the dot on its right to another state for a transition.</p>
    </>
  );
}

const arrowNames: Record<Arrow["type"], string> = { go: "On a condition", next: "When done", on_fail: "On failure" };

function ArrowForm({ file, what }: Of<Arrow>) {
  const change = (type: Arrow["type"]) =>
    editAndChoose(
      file,
      (draft) => changeArrow(draft, what, type),
      (path) => arrowId(path, what.from.id),
    );
  const isShared = what.path[machineOf(what.to).length] === "go";
  const states = tableOf("states");
  return (
    <>
      {what.from.type === "state" && (
        <div className="tabs">
          {(Object.keys(arrowNames) as Arrow["type"][]).map((type) => (
            <button
              key={type}
              aria-pressed={type === what.type}
              disabled={type === what.type}
              onClick={() => change(type)}
            >
              {arrowNames[type]}
            </button>
          ))}
        </div>
      )}
      {what.type === "go" ? (
        <Fields owner={ownerAt({ file, path: what.path })} table={tableOf(isShared ? "machine go" : "go")} />
      ) : (
        <Fields
          owner={ownerAt({ file, path: what.from.path })}
          table={states}
          keys={states.keys.filter(({ name }) => name === what.type)}
        />
      )}
    </>
  );
}

function Parameters({ file, what }: Of<Item>) {
  const table = paramsOf(what.word);
  const owner = {
    ...ownerAt({ file, path: [...what.inner, what.word] }),
    prepare: (draft: Draft) => parametersOf(draft, what),
  };
  return (
    <>
      <Fields owner={owner} table={table} />
      {table.keys
        .filter(({ shape }) => shape === "values")
        .map((field) => (
          <Values key={field.name} field={field} owner={ownerUnder(owner, table, field.name)} />
        ))}
    </>
  );
}

/** One of a node's own keys that holds names with values, such as `with`. */
function NodeValues({ node, name, title }: { node: Owner; name: string; title?: string }) {
  const field = keyOf("node", name);
  return field && <Values field={field} title={title} owner={ownerUnder(node, tableOf("node"), name)} />;
}

function Content({ file, what }: Of<Item>) {
  const { word, inner } = what;
  const node = ownerAt({ file, path: inner });
  if (traitsOf(word)?.assigns) return <NodeValues node={node} name={word} title="Variables" />;
  if (word !== "use" && word !== "call")
    return keyOf("node", word)?.shape === "table" && <Parameters file={file} what={what} />;
  return (
    <>
      <Fields owner={node} table={tableOf("node")} keys={tableOf("node").keys.filter(({ name }) => name === word)} />
      <NodeValues node={node} name="with" />
    </>
  );
}

function NodeFields({ file, what }: Of<Item>) {
  const { value } = ownerAt({ file, path: what.path });
  const owner = {
    file,
    path: what.path,
    value: isRecord(value) ? value : {},
    prepare: (draft: Draft) => modifyNode(draft, what),
  };
  const weightKeys = Object.values(language.nodes).map(({ weight_key }) => weight_key);
  const parent = traitsOf(isStep(what.path) ? "plan" : String(what.path.at(-2)));
  const fits = (name: string) => !weightKeys.includes(name) || name === parent?.weight_key;
  const modifiers = tableOf("node").keys.filter((key) => !key.main && isPlain(key) && fits(key.name));
  return (
    <>
      <p className="help">{keyOf("node", what.word)?.help.replaceAll("`", "")}</p>
      <Content file={file} what={what} />
      {isStep(what.path) && <NodeValues node={owner} name="gives" />}
      <h3>Modifiers</h3>
      <Fields owner={owner} table={tableOf("node")} keys={modifiers} />
      <div className="row wrap">
        <NodeParams file={file} what={what} />
        {what.word === "plan" && (
          <button
            className="small"
            onClick={() => editAndChoose(file, (draft) => addNode(draft, what, "on", { wait: 1 }))}
          >
            Add step
          </button>
        )}
        <Choices
          label="Put inside"
          options={composites()}
          onChoose={(word) => edit(file, (draft) => wrapNode(draft, what, word))}
        >
          Put inside…
        </Choices>
        {isComposite(what.word) && (
          <Choices
            label="Change to"
            options={composites().filter((word) => word !== what.word)}
            onChoose={(word) => edit(file, (draft) => changeComposite(draft, what, word))}
          >
            Change to…
          </Choices>
        )}
      </div>
    </>
  );
}

/** Moves an entry of a list: a child, a rule or a transition. */
function Order({ file, what }: Of<Item | Arrow>) {
  const [list, index] = [what.path.slice(0, -1), what.path.at(-1)];
  if (typeof index !== "number") return null;
  const moveTo = (to: number) => (draft: Draft) => {
    draft.reorder(list, index, to);
    return [...list, to];
  };
  const move = (to: number) =>
    editAndChoose(file, moveTo(to), (path) => (isArrow(what) ? arrowId(path, what.from.id) : idOf(path)));
  const isLast = index + 1 >= listOf(valueOf({ file, path: list })).length;
  return (
    <>
      <IconButton name="up" label="Move earlier" disabled={index === 0} onClick={() => move(index - 1)} />
      <IconButton name="down" label="Move later" disabled={isLast} onClick={() => move(index + 1)} />
    </>
  );
}

export function NodeForm({ brain, what }: { brain: EditedBrain; what: Item | Arrow }) {
  const { file } = brain;
  const noun = isArrow(what) ? "Transition" : { node: "Node", state: "State", rule: "Rule", any: "" }[what.type];
  return (
    <Fragment key={what.type === "node" ? what.word : what.type}>
      <header className="bar">
        <span className="dim">{noun}</span>
        <b className="clip">{isArrow(what) ? `${what.from.word} → ${what.to.word}` : what.word}</b>
        <span className="spring" />
        <Order file={file} what={what} />
        {noun && <IconButton name="bin" label="Delete" onClick={() => removeChosen(brain)} />}
      </header>
      <div className="scroll">
        {isArrow(what) && <ArrowForm file={file} what={what} />}
        {what.type === "node" && <NodeFields file={file} what={what} />}
        {what.type === "state" && <StateForm file={file} what={what} />}
        {what.type === "any" && <p className="help">Its transitions are judged first, in every state.</p>}
        {what.type === "rule" && (
          <>
            <Fields owner={ownerAt({ file, path: what.path })} table={tableOf("rules")} />
            <div className="row">
              <OptionalNodes file={file} what={what} table="rules" starts={{ else: "idle" }} />
            </div>
          </>
        )}
      </div>
    </Fragment>
  );
}
