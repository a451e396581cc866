format: 1
causes:
  tombstone-visible/tombstone-removed-early/at-clean:
    kind: bug
    case: tombstones/passes-do-not-shorten-the-stay
    reason: "A tombstone goes before delete.retention.ms has passed (at clean)."
