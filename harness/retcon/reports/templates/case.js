import { el, notice } from "./dom.js";
import { drawStory } from "./story.js";

const embedded = (id) => JSON.parse(document.getElementById(id).textContent);
export const index = embedded("index");
let stories; // most of the page's bytes, so read only once a case needs one

export const signed = (status) => [
  el("span", { class: "sign", "aria-hidden": true }, index.signs[status]),
  ` ${status}`,
];

export function findingsOf(result) {
  const toned = (findings, tone) =>
    (findings ?? []).map((one) => ({ ...one, tone: "waiver" in one ? "waived" : tone }));
  return [...toned(result.violations, "fail"), ...toned(result.differences, "differs")];
}

/** One log's result for a case. `peers` are all the logs' results for it. */
export function drawCase(result, peers, linkTo) {
  if ("story" in result) stories ??= embedded("stories");
  const story = stories?.[result.story];
  const findings = findingsOf(result);
  const pills = peers.map((peer) =>
    el(
      "a",
      { href: linkTo(peer), class: peer.status, "aria-current": peer === result && "true" },
      signed(peer.status),
      ` on ${peer.log.label}`,
    ),
  );
  const summary = findings.map(({ tone, guarantee, message, step, line, waiver }) => {
    const place = `Step ${step}${line ? `, line ${line}` : ""}`;
    const link = story
      ? el("a", { class: "link", href: linkTo(result, step) }, place)
      : `(${place})`;
    return notice(
      tone,
      `${guarantee}:`,
      message,
      step > 0 && [" ", link],
      waiver && `\nWaived: ${waiver}`,
    );
  });
  const waiver = !findings.some((finding) => finding.waiver === result.waiver) && result.waiver;
  return [
    el("p", { class: "hint" }, result.id),
    el("h3", {}, result.title ?? result.id),
    result.about && el("p", { class: "about" }, result.about),
    el("nav", { class: "pills", "aria-label": "This case on each log" }, pills),
    result.reason && notice(result.verdict, `${result.verdict}:`, result.reason),
    waiver && notice("waived", `Waived (${result.verdict}):`, waiver),
    result.stale && notice("stale", "Stale baseline entry:", result.stale),
    summary,
    result.stderr && [
      el("p", { class: "hint" }, "The target's standard error"),
      el("pre", {}, result.stderr),
    ],
    story && drawStory(story, findings, (step) => linkTo(result, step)),
  ];
}
