//! The words of a proof, for a player who sees its picture.

use minefield::{Shape, coach::Line};
use phrasebook::proof::{self, Pointing};
pub(crate) use proof::pattern_name;

use crate::app::{Phrase, Ring, RingedNumber};

/// Words a line, given the first of its numbers if it has any.
pub(super) fn word_line(shape: Shape, line: &Line, number: Option<RingedNumber>) -> Phrase {
    let (digit, ring) = number.map_or((0, Ring::Corners), |number| (number.digit, number.ring));
    proof::word_line(shape, line, digit, Pointing::Picture(ring))
}
