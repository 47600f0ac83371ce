//! `spp explain`.

use parlour::Result;
use parlour::diagnostic::Severity;
use parlour::spp::{Example, Rule};
use serde_json::json;

use crate::common::console::{Console, Status};
use crate::common::style::{BAD, CAUTION, GOOD, STRONG, paint};
use crate::common::{hints, table};

/// Explain the rule behind a code, or list the rules
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  spp explain clue-clash")]
pub struct Explain {
    /// A code from a message, such as clue-clash
    code: Option<String>,
}

impl Explain {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        let Some(code) = self.code else {
            let row = |rule: &Rule| vec![paint(STRONG, rule.code), severity(rule), rule.summary.to_owned()];
            console.line(table::lines(&[], &Rule::all().map(row).collect::<Vec<_>>()).join("\n"))?;
            console.json(true, json!({ "rules": Rule::all().collect::<Vec<_>>() }))?;
            return Ok(Status::Done);
        };
        let rule = Rule::named(&code)?;
        console.line(format!("{} ({})\n", paint(STRONG, rule.code), severity(rule)))?;
        let how_to = rule.action.map_or("", hints::how_to);
        let explanation = format!("{} {}{how_to}.", rule.summary, rule.explanation.trim_end_matches('.'));
        console.line(textwrap::fill(&explanation, 100))?;
        for (title, example) in [(paint(BAD, "Wrong"), &rule.wrong), (paint(GOOD, "Right"), &rule.right)] {
            if let Some(Example { name, text, .. }) = example {
                console.line(format!("\n{title}, in {name}:\n"))?;
                text.lines().try_for_each(|line| console.line(format!("    {line}")))?;
            }
        }
        console.json(true, json!({ "rules": [rule] }))?;
        Ok(Status::Done)
    }
}

fn severity(rule: &Rule) -> String {
    let style = if rule.severity == Severity::Error { BAD } else { CAUTION };
    paint(style, rule.severity) + if rule.deep { " with --deep" } else { "" }
}
