//! Everything that a theme has a picture of.

use bevy::color::{Color, Mix};
use minefield::{Neighbourhood, Seen, Shape};

use super::{choices::Theme, icons::Icon, palette::rgb};
use crate::app::Ring;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum SpriteId {
    Tile(Tile),
    Face(Face),
    /// A sign of a display: a digit, a minus or, in the modern themes, a colon.
    Digit(char),
    /// What the digits stand on.
    Display,
    Highlight(Highlight),
    /// A highlight that keeps to the edge of a cell that shows a flag or a mine.
    HighlightAtEdge(Highlight),
    /// An open number with its ring, for a sentence.
    RingedDigit(u8, Ring),
    /// A white plate the size of a cell, for its sprite to colour.
    Wash,
    /// The mark on a cell that the number under the pointer counts.
    Counted,
    /// The wave of an explosion.
    Explosion,
    Icon(Icon),
    /// A few tiles of a theme that need not be the one in force.
    Preview(Theme),
    /// A shape's picture in the gallery.
    Gallery(Shape),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Tile {
    Open(u8),
    Covered,
    Pressed,
    Flag,
    Question,
    QuestionPressed,
    Mine,
    MineExploded,
    FlagWrong,
    /// A number above 0 that has nothing left to open or flag.
    Dimmed(u8),
    /// A covered cell with its odds written on it.
    Odds(Odds),
}

impl Tile {
    /// The number of tiles that every game needs. All others are made from these.
    pub(crate) const PLAIN: usize = 17;
    pub(crate) const WITHOUT_ODDS: usize = Self::PLAIN + 8;
    /// The tiles that follow these are the numbers above 8, which no square shows.
    pub(crate) const OF_SQUARES: usize = Self::WITHOUT_ODDS + 200;

    /// Every tile, in the order of [`Tile::layer`].
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        use Tile::*;
        let others = [Covered, Pressed, Flag, Question, QuestionPressed, Mine, MineExploded, FlagWrong];
        let high = (9..=Neighbourhood::MAX_NEIGHBOURS as u8).flat_map(|number| [Open(number), Dimmed(number)]);
        (0..=8).map(Open).chain(others).chain((1..=8).map(Dimmed)).chain(self::Odds::all().map(Odds)).chain(high)
    }

    pub(crate) fn of_seen(seen: Seen) -> Self {
        match seen {
            Seen::Covered => Self::Covered,
            Seen::Flag => Self::Flag,
            Seen::Number(number) => Self::Open(number),
        }
    }

    /// The tile's place in the sprite sheet.
    pub(crate) fn layer(self) -> u16 {
        match self {
            Self::Open(number @ 9..) => Self::OF_SQUARES as u16 + 2 * u16::from(number - 9),
            Self::Dimmed(number @ 9..) => Self::Open(number).layer() + 1,
            Self::Open(number) => number.into(),
            Self::Covered => 9,
            Self::Pressed => 10,
            Self::Flag => 11,
            Self::Question => 12,
            Self::QuestionPressed => 13,
            Self::Mine => 14,
            Self::MineExploded => 15,
            Self::FlagWrong => 16,
            Self::Dimmed(number) => Self::PLAIN as u16 + u16::from(number) - 1,
            Self::Odds(odds) => Self::WITHOUT_ODDS as u16 + odds.index(),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Odds {
    Safe,
    Mine,
    /// The percentage is from 1 to 99, so that doubt never looks like certainty.
    Percent {
        percent: u8,
        is_estimate: bool,
    },
}

impl Odds {
    pub(crate) fn uncertain(probability: f64, is_estimate: bool) -> Self {
        Self::Percent { percent: (100.0 * probability).round().clamp(1.0, 99.0) as u8, is_estimate }
    }

    /// All odds, in the order of [`Odds::index`].
    fn all() -> impl Iterator<Item = Self> {
        let percents = |is_estimate| (1..=99).map(move |percent| Self::Percent { percent, is_estimate });
        [Self::Safe, Self::Mine].into_iter().chain(percents(false)).chain(percents(true))
    }

    fn index(self) -> u16 {
        match self {
            Self::Safe => 0,
            Self::Mine => 1,
            Self::Percent { percent, is_estimate } => 1 + u16::from(percent) + 99 * u16::from(is_estimate),
        }
    }

    /// The colour behind the figure. It runs from pale green through yellow and orange to red.
    pub(super) fn tint(self) -> Color {
        const QUARTERS: [Color; 5] = [rgb(0xDDF5D5), rgb(0xFFF0A0), rgb(0xFFB85C), rgb(0xFF8A66), rgb(0xFF8088)];
        match self {
            Self::Safe => rgb(0xA4EBB3),
            Self::Mine => QUARTERS[4],
            Self::Percent { percent, .. } => {
                let quarter = usize::from(percent / 25);
                QUARTERS[quarter].mix(&QUARTERS[quarter + 1], f32::from(percent % 25) / 25.0)
            }
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Face {
    Smile,
    Gasp,
    Dead,
    Sunglasses,
    Pressed,
}

/// A mark that the coach puts on a cell. Each has a shape of its own as well as a colour.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Highlight {
    /// The ring of a number that a sentence names.
    Ringed(Ring),
    /// A violet mine in a dashed frame.
    SupposedMine,
    /// A violet tick in a dashed frame.
    SupposedSafe,
    /// A green tick.
    Safe,
    /// A red cross.
    Mine,
    /// A violet ring.
    Guess,
    /// A blue frame, on the cell that a replay's next move opens.
    Played,
    /// An orange frame with an exclamation mark, on a flag that the numbers disprove.
    WrongFlag,
    /// A red frame with an exclamation mark, on a number that cannot be met.
    Impossible,
    /// A green frame with a tick, on a number that a draft satisfies.
    Satisfied,
    /// An orange frame, on a cell that was hard to read in a picture.
    Doubtful,
}
