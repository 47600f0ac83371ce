//! Locked candidates, pairs and X-wings inside a supposition.
//!
//! All have one shape: the members left in one or two groups, the bases, lie in as many other groups, the covers.
//! The covers then lose their other members.

use crate::sudoku::logic::board::Board;
use crate::sudoku::logic::marks::{Group, Mark};
use crate::sudoku::logic::sets::{Nine, Set};

type Left = [Nine; Group::COUNT];

/// The marks that go once each group is down to `left`, each with its bases. A single base is given twice.
pub(super) fn removals(board: &Board, left: &Left) -> Vec<(Mark, [Group; 2])> {
    let members = |group: Group| group.marks(left[group.index()]);
    let group_of = |mark: Mark, kind: usize| mark.groups()[kind].0;
    let (mut by_locks, mut by_pairs) = (Vec::new(), Vec::new());
    let clear = |found: &mut Vec<_>, cover: Group, bases: [Group; 2]| {
        let outside = members(cover).filter(|&mark| !bases.contains(&group_of(mark, bases[0].kind())));
        found.extend(outside.map(|mark| (mark, bases)));
    };
    // The board itself has no such pattern, so some base must have lost a member.
    let has_shrunk =
        |&group: &Group| left[group.index()].has_several() && left[group.index()] != board.left(group);
    for base in Group::all().filter(has_shrunk) {
        let first = base.mark(left[base.index()].first());
        let last = base.mark(left[base.index()].ilog2() as usize);
        for kind in (0..4).filter(|&kind| kind != base.kind()) {
            let covers = [group_of(first, kind), group_of(last, kind)];
            if members(base).all(|mark| group_of(mark, kind) == covers[0]) {
                clear(&mut by_locks, covers[0], [base; 2]);
                continue;
            }
            let is_box_and_line = matches!((base.kind(), kind), (1, 2..) | (2.., 1));
            if is_box_and_line || !left[base.index()].is_pair() {
                continue;
            }
            for twin in members(covers[0]).map(|mark| group_of(mark, base.kind())) {
                let is_covered = || members(twin).all(|mark| covers.contains(&group_of(mark, kind)));
                if twin != base && left[twin.index()].is_pair() && is_covered() {
                    covers.into_iter().for_each(|cover| clear(&mut by_pairs, cover, [base, twin]));
                }
            }
        }
    }
    by_locks.append(&mut by_pairs);
    by_locks
}
