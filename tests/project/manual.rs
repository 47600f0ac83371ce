//! The README's examples are real, and the manual's links lead somewhere.

use std::fs;

use crate::common::{Run, Sandbox, project_file};
use crate::files_under;

/// The first fenced block of the README after `heading`, without its fences.
fn block_after(heading: &str) -> String {
    let readme = fs::read_to_string(project_file("README.md")).unwrap();
    let fenced = readme.split_once(heading).unwrap().1.split("```").nth(1).unwrap();
    fenced.split_once('\n').unwrap().1.to_owned()
}

#[test]
fn the_first_screen_shows_what_validate_prints() {
    let block = block_after("# parlour");
    let (line, shown) = block.strip_prefix("$ ").unwrap().split_once('\n').unwrap();
    let mut command = Sandbox::new().command(&line.split(' ').collect::<Vec<_>>());
    command.current_dir(project_file(""));
    let run = Run::of(command, b"").exits(1);
    assert_eq!(run.stdout + &run.stderr, shown);
}

#[test]
fn the_first_look_runs() {
    let sandbox = Sandbox::new();
    for line in block_after("## A first look").lines().filter(|line| !line.is_empty()) {
        sandbox.run(line.split(" #").next().unwrap()).exits(0);
    }
    sandbox.run("spp validate --strict spring").exits(0).prints("24 puzzles");
    assert!(sandbox.text("club.html").contains("96.3"));
}

fn anchor(heading: &str) -> String {
    let kept =
        heading.trim_start_matches(['#', ' ']).chars().filter(|&c| c.is_alphanumeric() || " -_".contains(c));
    kept.collect::<String>().to_lowercase().replace(' ', "-")
}

#[test]
#[ignore = "needs the whole repository, which the published crate is not"]
fn each_link_leads_to_a_file_and_a_heading() {
    let pages = files_under(&project_file("docs"), "md")
        .into_iter()
        .chain(["README.md", "CONTRIBUTING.md"].map(project_file));
    for page in pages {
        let text = fs::read_to_string(&page).unwrap();
        let prose: String = text.split("```").step_by(2).collect();
        let links = prose.split("](").skip(1).filter_map(|rest| rest.split(')').next());
        for link in links.filter(|link| !link.contains("://")) {
            let (file, heading) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name("").join(file) };
            let has_heading = || {
                let target = fs::read_to_string(&target).unwrap();
                target.lines().any(|line| line.starts_with('#') && anchor(line) == heading)
            };
            assert!(target.exists() && (heading.is_empty() || has_heading()), "{}: {link}", page.display());
        }
    }
}
