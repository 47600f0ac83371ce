//! A JSON object or an XML element: which of its grids is the puzzle, and what the others are.

use std::borrow::Cow;

use super::grids;
use super::names::{self, Role};
use super::node::{self, Members, Node, Shape};
use super::state::{Content, Search};
use crate::Result;
use crate::diagnostic::{Code, Diagnostic};
use crate::formats::cells::FEWEST_CLUES;
use crate::formats::documents::apps;
use crate::formats::labels::Label;
use crate::formats::text::lines;
use crate::formats::{cells, messages};
use crate::spp::Property;
use crate::sudoku::Grid;
use crate::words::quoted;

/// A record with more grids than this is a collection, whose grids are not compared with each other.
const MOST_COMPARED: usize = 8;

struct Member<'a> {
    name: Cow<'a, str>,
    node: Node<'a>,
    role: Role,
    content: Content<'a>,
}

impl Member<'_> {
    fn is_single(&self) -> bool {
        matches!(self.content, Content::Single(_))
    }

    /// Its grid, if that could be a puzzle.
    fn candidate(&self) -> Option<&Grid> {
        let is_puzzle = |grid: &&Grid| {
            grid.clues() >= FEWEST_CLUES && !cells::is_nearly_full(grid) && grid.clashes().is_empty()
        };
        self.content.grid().filter(|_| self.role < Role::Position).filter(is_puzzle)
    }
}

impl<'a> Search<'a, '_> {
    pub(super) fn record(&mut self, node: Node<'a>, members: Members<'a>, outer: Role) -> Result<()> {
        if members.iter().any(|(key, _)| cells::plain(key.as_bytes()).is_some()) {
            return members.into_iter().try_for_each(|(key, value)| self.keyed(&key, value));
        }
        let labelled: Vec<(Label, Node)> =
            members.iter().map(|(name, node)| (Label::of(name), *node)).collect();
        let (start, count) = (self.entries.queue.len(), self.entries.count);
        let mut masks = Vec::new();
        let mut seen = Vec::new();
        for ((name, node), (label, _)) in members.iter().cloned().zip(&labelled) {
            // A credit may quote a puzzle, which is then none of the file's.
            if matches!(label, Label::Credits | Label::Rating)
                || matches!(label, Label::Credit(_)) && node.scalar().is_some()
            {
                continue;
            }
            let content = self.content_of(node);
            let is_binary = content.grid().is_some_and(cells::is_mask);
            let may_be_mask = !matches!(content, Content::Nothing) && (is_binary || content.grid().is_none());
            match (may_be_mask && names::is_mask(&name)).then(|| grids::flags(node)).flatten() {
                Some(flags) => masks.push((name, node, flags)),
                None if is_binary && !label.is_surely_a_puzzle() => {}
                None if matches!(content, Content::Nothing) && !label.is_surely_a_puzzle() => {}
                None => seen.push(Member { role: role_of(&name, &content, outer), name, node, content }),
            }
        }
        // A record with no grid in it may well be `{"type": "diagonal"}`, as a symmetry is.
        let has_room = seen.iter().any(|member| member.node.range(&self.source).len() >= 81);
        if let Some((what, at)) = has_room.then(|| self.variant(&members, true)).flatten() {
            self.reject(at, messages::variant(what));
            return Ok(());
        }
        mark_solutions(&mut seen);
        let Some(main) = main_of(&seen, !masks.is_empty()) else {
            let is_list = |(label, node): &(Label, Node)| {
                matches!(label, Label::Credit(_) | Label::Rating) && node.scalar().is_none()
            };
            let named = || seen.iter().map(|member| (&*member.name, member.node)).collect::<Vec<_>>();
            let columns = labelled.iter().any(is_list).then(|| self.columns(&named())).flatten();
            self.collection(seen)?;
            if self.entries.count == count && outer < Role::Position {
                // With nothing else, the address is the puzzle itself.
                for (_, link) in
                    labelled.iter().filter(|(label, _)| *label == Label::Credit(Property::Source))
                {
                    link.scalar().map_or(Ok(()), |_| self.visit(*link, Role::Other))?;
                }
            }
            return self.assign_credits(
                node,
                &members,
                start..self.entries.queue.len(),
                columns,
                self.depth == 1,
            );
        };
        let mut main = seen.remove(main);
        self.puzzle_key = Some(main.name.clone());
        let conflict =
            masks.iter().find_map(|(name, at, flags)| Some((*at, apply(&mut main, name, flags).err()?)));
        match conflict.or_else(|| conflict_with(&main, &seen)) {
            Some((at, fault)) => self.reject(at, *fault),
            None => self.take_main(main, outer),
        }
        let puzzle = self.entries.previous.filter(|_| self.entries.count > count);
        self.assign_credits(node, &members, start..self.entries.queue.len(), None, false)?;
        seen.into_iter().try_for_each(|member| self.beside(puzzle, member))
    }

    fn take_main(&mut self, main: Member<'a>, outer: Role) {
        let is_later =
            |grid: &Grid| self.entries.previous.is_some_and(|earlier| cells::extends(grid, &earlier));
        match main.content {
            // Each step in a game's history may call its grid `puzzle`.
            _ if outer == Role::Position && main.content.grid().is_some_and(is_later) => {}
            Content::Single(single) => self.take(*single, main.role),
            _ => self.reject_as_no_grid(main.node),
        }
    }

    /// Reads members of which none is the record's one puzzle.
    fn collection(&mut self, members: Vec<Member<'a>>) -> Result<()> {
        if members.iter().filter(|member| member.is_single()).count() <= MOST_COMPARED {
            let singles = members.iter().filter(|member| member.is_single());
            if let Some((at, fault)) =
                singles.filter(|member| member.role < Role::Position).find_map(|m| conflict_with(m, &members))
            {
                self.reject(at, *fault);
                return members
                    .into_iter()
                    .filter(|member| !member.is_single())
                    .try_for_each(|m| self.follow(m.node, m.content, m.role));
            }
        }
        for member in members {
            match member.content {
                Content::Nothing if member.node.scalar().is_some_and(|text| text.trim().is_empty()) => {
                    if matches!(Label::of(&member.name), Label::Puzzle(0)) {
                        self.reject_as_no_grid(member.node);
                    }
                }
                content => self.follow(member.node, content, member.role)?,
            }
        }
        Ok(())
    }

    /// Accounts for what stands beside a record's puzzle, which is `None` if it was rejected.
    fn beside(&mut self, puzzle: Option<Grid>, member: Member<'a>) -> Result<()> {
        let Some(puzzle) = puzzle else { return Ok(()) };
        if !member.is_single() {
            // Grids in a list beside a puzzle are steps of its game, unless their names say otherwise.
            let role = if member.role > Role::Puzzle { member.role.max(Role::Position) } else { member.role };
            return self.follow(member.node, member.content, role);
        }
        if member.role == Role::Solution || member.content.grid().is_some_and(is_meant_as_solution) {
            self.check_solution(&puzzle, member.node, &member.content);
        } else if member
            .candidate()
            .is_some_and(|grid| !cells::extends(grid, &puzzle) && !is_apart(grid, &puzzle))
        {
            let message = format!("{} holds another puzzle than the one beside it", quoted(&member.name));
            let help = "if it is a puzzle, give it an entry of its own; if not, remove it";
            self.reject(member.node, Diagnostic::error(Code::ExtraGrid, message).with_help(help));
        }
        Ok(())
    }

    /// A member of a map from puzzles to their solutions or levels.
    fn keyed(&mut self, key: &str, value: Node<'a>) -> Result<()> {
        let count = self.entries.count;
        lines::read(
            &lines::Piece { text: key, range: value.range(&self.source) },
            &mut self.source,
            self.entries,
        );
        let content = self.content_of(value);
        if self.entries.count == count {
            return self.follow(value, content, Role::Other);
        }
        self.beside(
            self.entries.previous,
            Member { name: key.to_owned().into(), node: value, role: Role::Other, content },
        )
    }

    /// The variant that a record declares, itself or in a group of details, and where.
    fn variant(&self, members: &Members<'a>, may_descend: bool) -> Option<(&'static str, Node<'a>)> {
        members.iter().find_map(|&(ref name, node)| {
            let (label, text) = (Label::of(name), &self.source.text[node.range(&self.source)]);
            if (label == Label::Kind || names::is_metadata(name))
                && let Shape::Record(inner) = node.shape()
            {
                return may_descend.then(|| self.variant(&inner, false))?;
            }
            // `{"diagonal": […]}` may also be a group of puzzles with that symmetry.
            let is_group = text.len() >= 81 && name.to_lowercase().starts_with("diag");
            let regions = || {
                (names::is_in("regions boxes blocks", name) && is_jigsaw(node)).then_some("a jigsaw puzzle")
            };
            Some((label.variant(text).filter(|_| !is_group).or_else(regions)?, node))
        })
    }
}

fn role_of(name: &str, content: &Content, outer: Role) -> Role {
    match Role::of(name) {
        // `puzzles_with_solutions`, `savedPuzzles`
        Role::Position | Role::Solution
            if !matches!(content, Content::Single(_)) && name.to_lowercase().contains("puzzles") =>
        {
            Role::Other
        }
        Role::Other if node::is_part(name) => outer.around(Role::Grid),
        role => outer.around(role),
    }
}

/// A full grid that completes another is its solution, even under a name such as `sudoku`.
fn mark_solutions(members: &mut [Member]) {
    if members.len() < 2
        || !members
            .iter()
            .any(|member| member.role < Role::Position && member.content.grid().is_some_and(cells::is_full))
    {
        return;
    }
    let puzzles: Vec<Grid> =
        members.iter().filter_map(Member::candidate).take(MOST_COMPARED).copied().collect();
    let solves =
        |grid: &Grid| cells::is_full(grid) && puzzles.iter().any(|puzzle| cells::extends(grid, puzzle));
    members
        .iter_mut()
        .filter(|member| member.content.grid().is_some_and(solves))
        .for_each(|member| member.role = Role::Solution);
}

/// The member that is the record's one puzzle, if there is such a member.
fn main_of(members: &[Member], has_mask: bool) -> Option<usize> {
    let is_full = |member: &Member| member.content.grid().is_some_and(cells::is_full);
    let ranked = || {
        let may_be = |member: &Member| {
            has_mask || member.role <= Role::Puzzle || member.role == Role::Grid && !is_full(member)
        };
        members.iter().enumerate().filter(move |(_, member)| member.is_single() && may_be(member))
    };
    // Flags or counts under a name such as `clues` must not outrank the puzzle.
    let rank = |member: &Member| {
        (
            member.role > Role::Puzzle || member.role == Role::Givens && member.candidate().is_none(),
            member.role,
        )
    };
    let Some((index, main)) = ranked().min_by_key(|(_, member)| rank(member)) else {
        let has_solution = members.iter().any(|member| member.role == Role::Solution && member.is_single());
        let is_lost = |member: &Member| {
            let text = member.node.scalar().filter(|_| matches!(member.content, Content::Nothing));
            let is_null = |text: &str| text == "null" && Label::of(&member.name) == Label::Puzzle(0);
            text.is_some_and(|text| has_solution || is_null(&text) || text.is_empty() || text.contains(".."))
        };
        return members
            .iter()
            .position(is_lost)
            .filter(|_| !members.iter().any(|member| member.candidate().is_some()));
    };
    // A name that comes again, as in `<puzzle/><solution/><puzzle/>`, makes the record a sequence.
    (members.iter().filter(|member| member.name == main.name).count() == 1).then_some(index)
}

/// Keeps only the digits that the mask `name` calls given.
fn apply(main: &mut Member, name: &str, flags: &[bool]) -> Result<(), Box<Diagnostic>> {
    let Content::Single(single) = &mut main.content else { return Ok(()) };
    let Ok(puzzle) = &mut single.puzzle else { return Ok(()) };
    let cells = || puzzle.grid.values().iter().zip(flags);
    let fits =
        |given: bool| flags.contains(&given) && cells().all(|(&value, &flag)| flag != given || value != 0);
    let given = match (names::marks_givens(name), fits(true), fits(false)) {
        (Some(true), true, _) | (None, true, false) => true,
        (Some(false), ..) | (None, false, true) => false,
        (None, true, true) => {
            let what = format!("the mask {}", quoted(name));
            return Err(Box::new(messages::ambiguous(
                &what,
                "marking the givens",
                "marking the cells to fill",
            )));
        }
        _ => {
            let whole = format!("all the digits of {}", quoted(&main.name));
            let marked = format!("the cells that {} marks, some of which are empty", quoted(name));
            return Err(Box::new(messages::ambiguous("the puzzle", &whole, &marked)));
        }
    };
    let values: Vec<u8> = cells().map(|(&value, &flag)| if flag == given { value } else { 0 }).collect();
    puzzle.grid = cells::grid(&values).unwrap_or(puzzle.grid);
    Ok(())
}

/// The fault if `main` may be a position in the game of another member, and the names do not settle it.
fn conflict_with<'a>(main: &Member<'a>, members: &[Member<'a>]) -> Option<(Node<'a>, Box<Diagnostic>)> {
    let grid = main.content.grid().filter(|grid| main.role != Role::Givens && !is_meant_as_solution(grid))?;
    let is_earlier = |member: &&Member| {
        member.content.grid().is_some_and(|other| other != grid && cells::extends(grid, other))
            && member.candidate().is_some()
    };
    let (earlier, later) = (quoted(&members.iter().find(is_earlier)?.name), quoted(&main.name));
    let one = format!("a puzzle with a player's digits added to {earlier}");
    Some((
        main.node,
        Box::new(messages::ambiguous(&format!("the grid under {later}"), &one, "a puzzle of its own")),
    ))
}

/// A map of regions or of notes may fill every cell too, but it clashes all over.
fn is_meant_as_solution(grid: &Grid) -> bool {
    cells::is_full(grid) && grid.clashes().len() < 10
}

/// Whether no cell is filled in both, as with a player's own digits.
fn is_apart(one: &Grid, other: &Grid) -> bool {
    one.values().iter().zip(other.values()).all(|(&one, &other)| one == 0 || other == 0)
}

/// Whether `node` gives each cell's region, and these are not the usual boxes.
fn is_jigsaw(node: Node) -> bool {
    let map = match node.shape() {
        Shape::List(items) => grids::read(&items).and_then(Result::ok),
        Shape::Scalar(text) => cells::plain(text.as_bytes()),
        Shape::Record(_) => None,
    };
    map.is_some_and(|map| {
        let regions: Vec<Option<usize>> = map.values().iter().map(|&region| Some(region.into())).collect();
        let has_nine = |region| regions.iter().filter(|other| *other == region).count() == 9;
        regions.iter().all(has_nine) && !map.clashes().is_empty() && !apps::are_boxes(&regions)
    })
}
