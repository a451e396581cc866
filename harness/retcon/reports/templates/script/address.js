// The address holds the whole view: the filters, then `case`, `on` (which log) and `step`.
// A bug's address is `bug` and `on`.

/** The filters that have a control. Only links set the others. */
export const CONTROLS = ["q", "log", "versus", "guarantee", "status"];
const FILTERS = [...CONTROLS, "shows", "skipped"];

export const view = () => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
export const filters = () => Object.fromEntries(FILTERS.map((name) => [name, view()[name] ?? ""]));

export const address = (fields) =>
  `#${new URLSearchParams(Object.entries(fields).filter(([, value]) => value))}`;

export const linkTo = (result, step, within = filters()) =>
  address({ ...within, case: result.id, on: result.log.slug, step: step?.toString() });
