//! The computer's picture of the game, taken from its view, and the plays that change it.

use crate::deck::{BonusCard, PathPart};
use crate::games::Seat;
use crate::games::tralihs::board::{Board, Spot};
use crate::games::tralihs::engine::worth;
use crate::games::tralihs::piece::{Piece, price};
use crate::games::tralihs::row::{BONUS, PLACES, TOP};
use crate::games::tralihs::square::{Sides, Square};
use crate::games::tralihs::view::{Face, Player, View};

/// What the computer knows of a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Known {
    Nothing,
    Path(PathPart),
    Bonus(BonusCard),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Hand {
    pub cards: [Option<Known>; PLACES as usize],
    pub top_fee: u8,
}

impl Hand {
    fn of(player: &Player) -> Self {
        let cards = player.row.each_ref().map(|place| {
            place.as_ref().map(|place| match place.face {
                Face::Back => Known::Nothing,
                Face::Picture { card } | Face::Path { card, .. } => Known::Path(card.part()),
                Face::Bonus { bonus } => Known::Bonus(bonus),
            })
        });
        let top_fee = player.row[usize::from(TOP)].as_ref().map_or(0, |top| top.fee.min(1));
        Self { cards, top_fee }
    }

    pub(super) fn top(&self) -> Option<Known> {
        self.cards[usize::from(TOP)]
    }

    /// The cards that stay from turn to turn, with their places.
    pub(super) fn held(&self) -> impl Iterator<Item = (u8, Known)> + use<> {
        (0..).zip(self.cards).skip(1).filter_map(|(place, card)| Some((place, card?)))
    }

    /// The held credit cards, as their places and worths.
    fn credit_cards(&self) -> impl Iterator<Item = (u8, u8)> + use<> {
        self.held().filter_map(|(place, card)| match card {
            Known::Bonus(bonus) if worth(bonus) > 0 => Some((place, worth(bonus))),
            _ => None,
        })
    }

    /// What the held credit cards add up to.
    pub(super) fn savings(&self) -> u8 {
        self.credit_cards().map(|(_, worth)| worth).sum()
    }

    /// The credit card to cash when `missing` credits are missing, with its worth.
    pub(super) fn card_to_cash(&self, missing: u8) -> Option<(u8, u8)> {
        self.credit_cards().min_by_key(|&(_, worth)| worth.abs_diff(missing))
    }

    pub(super) fn free_bonus_place(&self) -> Option<usize> {
        BONUS.map(usize::from).find(|&place| self.cards[place].is_none())
    }

    fn spend(&mut self, place: u8) {
        self.cards[usize::from(place)] = (place == TOP).then_some(Known::Nothing);
        if place == TOP {
            self.top_fee = 1;
        }
    }
}

/// Something to do with a card, or with the pawn. It takes one move or a few.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Play {
    Lay {
        place: u8,
        square: Square,
        part: PathPart,
        quarters: u8,
    },
    Bomb {
        place: u8,
        square: Square,
    },
    /// Pays for a bonus card on top, and keeps it. If no place is free, it cashes a credit card to make one.
    Fetch(BonusCard),
    /// Pays for a top card that is not known.
    Draw,
    Walk {
        to: Spot,
        steps: u8,
    },
}

impl Play {
    /// The place of the card that it uses.
    pub(super) fn place(self) -> Option<u8> {
        match self {
            Self::Lay { place, .. } | Self::Bomb { place, .. } => Some(place),
            Self::Fetch(_) | Self::Draw => Some(TOP),
            Self::Walk { .. } => None,
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Position {
    pub board: Board,
    pub seat: Seat,
    pub credits: u8,
    pub pawn: Spot,
    pub hand: Hand,
    pub rival_pawn: Spot,
    pub rival_hand: Hand,
}

impl Position {
    /// `None` for a view that no game would give.
    pub(super) fn of(view: &View) -> Option<Self> {
        let mut board = Board::new(view.width, view.height).ok()?;
        for square in board.squares() {
            if let (None, Some(tile)) = (board.piece(square), view.tile(square)) {
                board.put(square, Some(tile.piece));
            }
        }
        let own = view.players.get(view.seat.index())?;
        let rival = &view.players[view.seat.opponent().index()];
        let pawn = |player: &Player| {
            Some(Spot { square: player.pawn, strand: player.strand })
                .filter(|&at| board.sides(at) != Sides::NONE)
        };
        Some(Self {
            seat: view.seat,
            // More than a turn has moves for, and room for the sums.
            credits: view.credits.min(100),
            pawn: pawn(own)?,
            hand: Hand::of(own),
            rival_pawn: pawn(rival)?,
            rival_hand: Hand::of(rival),
            board,
        })
    }

    pub(super) fn home(&self) -> Spot {
        self.board.home(self.seat)
    }

    pub(super) fn rival_home(&self) -> Spot {
        self.board.home(self.seat.opponent())
    }

    pub(super) fn cost(&self, play: Play) -> u8 {
        let fee = if play.place() == Some(TOP) { self.hand.top_fee } else { 0 };
        match play {
            Play::Lay { part, .. } => fee + price(part),
            Play::Walk { steps, .. } => steps,
            Play::Bomb { .. } | Play::Fetch(_) | Play::Draw => fee,
        }
    }

    /// The position after `play`, with credit cards cashed as needed, if it can be paid for.
    pub(super) fn after(&self, play: Play) -> Option<Self> {
        let cost = self.cost(play);
        if cost > self.credits + self.hand.savings() {
            return None;
        }
        let mut next = self.clone();
        while next.credits < cost {
            let (place, worth) = next.hand.card_to_cash(cost - next.credits)?;
            next.hand.spend(place);
            next.credits += worth;
        }
        next.credits -= cost;
        match play {
            Play::Lay { place, square, part, quarters } => {
                next.board.put(square, Some(Piece::Path { part, quarters }));
                next.hand.spend(place);
            }
            Play::Bomb { place, square } => {
                next.board.put(square, None);
                next.hand.spend(place);
            }
            Play::Fetch(bonus) => {
                if next.hand.free_bonus_place().is_none() {
                    let (place, worth) = next.hand.card_to_cash(1)?;
                    next.hand.spend(place);
                    next.credits += worth;
                }
                let place = next.hand.free_bonus_place()?;
                next.hand.cards[place] = Some(Known::Bonus(bonus));
                next.hand.spend(TOP);
            }
            Play::Draw => next.hand.top_fee = 0,
            Play::Walk { to, .. } => next.pawn = to,
        }
        Some(next)
    }
}
