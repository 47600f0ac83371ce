//! A game that tests steer by waiting for the cards they need.

use parlour::deck::{BonusCard, Card, Collection, PathPart, PlayDeck};
use parlour::games::tralihs::{Colour, Direction, Face, Move, Place, Refusal, Setup, Square, Tralihs, View};
use parlour::games::{Game, Seat};

pub const RED: Seat = Seat::FIRST;
pub const GREEN: Seat = Seat::SECOND;
pub const PARTS: [PathPart; 4] =
    [PathPart::Curve, PathPart::Viaduct, PathPart::Bifurcation, PathPart::Crossing];
pub const BONUSES: [BonusCard; 3] = [BonusCard::OneCredit, BonusCard::TwoCredits, BonusCard::Bomb];

pub fn at(x: u8, y: u8) -> Square {
    Square { x, y }
}

/// Eight cards of each part, these collections, and three bonus cards of each kind.
pub fn deck(collections: &[u8]) -> PlayDeck {
    let of_part = PARTS.map(|part| Card::all().find(|card| card.part() == part).unwrap());
    let collected = collections.iter().flat_map(|&number| Collection::new(number).unwrap().cards());
    PlayDeck::new(of_part.repeat(8).into_iter().chain(collected).collect(), BONUSES.repeat(3)).unwrap()
}

pub fn setup(width: u8, height: u8, seed: u64, deck: Option<PlayDeck>) -> Setup {
    let mut setup = Setup::new(seed);
    (setup.width, setup.height) = (width, height);
    (setup.red, setup.green) = (deck.clone(), deck);
    setup
}

/// Any legal move but resigning.
pub fn random_move(game: &Tralihs, seat: Seat, random: &mut fastrand::Rng) -> Move {
    let mut moves = game.legal_moves(seat);
    moves.retain(|&action| action != Move::Resign);
    random.choice(moves).unwrap()
}

#[derive(Clone)]
pub struct Table(pub Tralihs);

impl Table {
    /// 8 × 7: Red goes from (5, 3) to (2, 3), and Green the other way.
    pub fn small() -> Self {
        Self::new(setup(8, 7, 1, Some(deck(&[]))))
    }

    /// 20 × 15: Red goes from (14, 7) to (5, 7).
    pub fn with(deck: PlayDeck) -> Self {
        Self::new(setup(20, 15, 1, Some(deck)))
    }

    pub fn new(setup: Setup) -> Self {
        Self(Tralihs::start(setup).unwrap())
    }

    /// The view of the player whose turn it is.
    pub fn view(&self) -> View {
        self.0.view(self.0.turn().unwrap_or(RED))
    }

    pub fn place(&self, place: usize) -> Option<Place> {
        let view = self.view();
        view.players[view.seat.index()].row[place].clone()
    }

    pub fn face(&self, place: usize) -> Option<Face> {
        self.place(place).map(|place| place.face)
    }

    pub fn colours(&self, square: Square) -> Vec<Option<Colour>> {
        self.view().tile(square).unwrap().strands.iter().map(|strand| strand.colour).collect()
    }

    pub fn sides(&self, square: Square) -> Vec<Vec<Direction>> {
        self.view().tile(square).unwrap().strands.iter().map(|strand| strand.sides.clone()).collect()
    }

    #[track_caller]
    pub fn play(&mut self, action: Move) -> &mut Self {
        self.0.play(self.0.turn().unwrap(), action).unwrap();
        self
    }

    /// Why `action` is refused. The game must be left as it was.
    #[track_caller]
    pub fn refusal(&mut self, action: Move) -> Refusal {
        let before = (self.view(), self.0.record());
        let refusal = self.0.play(before.0.seat, action).unwrap_err();
        assert_eq!((self.view(), self.0.record()), before);
        assert!(!before.0.legal_moves.contains(&action));
        refusal
    }

    #[track_caller]
    pub fn pick(&mut self, place: u8) -> &mut Self {
        self.play(Move::Pick { place })
    }

    #[track_caller]
    pub fn step(&mut self, direction: Direction) -> &mut Self {
        self.play(Move::Step { direction })
    }

    /// Ends this turn and the opponent's.
    pub fn next_round(&mut self) -> &mut Self {
        self.play(Move::EndTurn).play(Move::EndTurn)
    }

    /// Passes until a later turn of this player begins with such a top card, and picks it.
    fn draw(&mut self, wanted: impl Fn(Face) -> bool) -> &mut Self {
        while !wanted(self.next_round().face(0).unwrap()) {}
        self.pick(0)
    }

    pub fn draw_part(&mut self, wanted: PathPart) -> &mut Self {
        self.draw(|face| matches!(face, Face::Path { part, .. } if part == wanted))
    }

    pub fn draw_bonus(&mut self, bonus: BonusCard) -> &mut Self {
        self.draw(|face| face == Face::Bonus { bonus })
    }

    /// Draws a bonus card, moves it to the first bonus place, and picks it there.
    pub fn pick_bonus(&mut self, bonus: BonusCard) -> &mut Self {
        self.draw_bonus(bonus).play(Move::Keep).pick(7)
    }

    /// Places a card and turns it, and goes on to the player's next turn.
    #[track_caller]
    pub fn lay(&mut self, part: PathPart, square: Square, quarters: u8) -> &mut Self {
        self.draw_part(part).play(Move::Place(square));
        for _ in 0..quarters {
            self.play(Move::Rotate);
        }
        self.next_round()
    }
}
