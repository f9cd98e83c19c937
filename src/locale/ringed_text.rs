//! Splits a sentence that has ringed numbers in it, since Bevy's text cannot hold a picture.

use super::line_breaks::unbreakable_parts;
use crate::app::RingedNumber;

/// While a message is filled in, each number is one character of Unicode's private area, counted from this one.
const FIRST_STAND_IN: u32 = 0xE000;

#[derive(Debug, PartialEq)]
pub(crate) enum TextPiece {
    Words(String),
    Number(RingedNumber),
}

/// `write` returns the text, with whatever its argument gives in the place of each number.
pub(super) fn split(write: impl FnOnce(&mut dyn FnMut(RingedNumber) -> String) -> String) -> Vec<Vec<TextPiece>> {
    let mut numbers = Vec::new();
    let text = write(&mut |number| {
        numbers.push(number);
        char::from_u32(FIRST_STAND_IN + numbers.len() as u32 - 1).into_iter().collect()
    });
    let number_of = |sign: char| numbers.get(u32::from(sign).checked_sub(FIRST_STAND_IN)? as usize).copied();
    let pieces_of = |run: &str| {
        let mut pieces = Vec::new();
        for sign in run.chars() {
            match (number_of(sign), pieces.last_mut()) {
                (Some(number), _) => pieces.push(TextPiece::Number(number)),
                (None, Some(TextPiece::Words(words))) => words.push(sign),
                (None, _) => pieces.push(TextPiece::Words(sign.into())),
            }
        }
        pieces
    };
    unbreakable_parts(&text).into_iter().map(pieces_of).collect()
}

#[cfg(test)]
mod tests {
    use minefield::Cell;

    use super::{TextPiece::*, *};
    use crate::app::Ring;

    #[test]
    fn a_number_keeps_its_punctuation_and_chinese_breaks_between_characters() {
        let two = RingedNumber { cell: Cell::new(0, 0), digit: 2, ring: Ring::Circle };
        let words = |text: &str| Words(text.into());
        let english = split(|number| format!("See {}, please", number(two)));
        assert_eq!(english, [vec![words("See ")], vec![Number(two), words(", ")], vec![words("please")]]);
        let chinese = split(|number| format!("看{}。好", number(two)));
        assert_eq!(chinese, [vec![words("看")], vec![Number(two), words("。")], vec![words("好")]]);
    }
}
