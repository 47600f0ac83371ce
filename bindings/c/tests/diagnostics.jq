# Writes `spp validate --json` as diagnostics.c writes its findings.
.files[]
| (.diagnostics[]
   | "code: \(.code) \(.severity) at \(.line // 0):\(.column // 0) in puzzle \(.puzzle // 0)",
     "message: \(.message)",
     (.help // empty | "help: \(.)"),
     (.cells[]? | "cell: \(.)"),
     (.excerpt // empty
      | "excerpt: \(.text | explode | map(if . == 0 then 26 else . end) | implode)",
        (.marks[] | "mark: \(.start)..\(.end) \(.label)"))),
  "\(.path): ok \(.ok), \(.puzzles) puzzles, \(.errors) errors, \(.warnings) warnings"
