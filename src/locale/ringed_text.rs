//! Splits a sentence that has ringed numbers or boxed letters in it, since Bevy's text cannot hold a picture.

use minefield::coach::GroupLetter;

use super::line_breaks::unbreakable_parts;
use crate::app::{BoardSign, RingedNumber};

/// While a message is filled in, each number or letter is one character of Unicode's private area, counted from this one.
const FIRST_STAND_IN: u32 = 0xE000;

#[derive(Debug, PartialEq)]
pub(crate) enum TextPiece {
    Words(String),
    Number(RingedNumber),
    Letter(GroupLetter),
}

/// `write` returns the text, with whatever its argument gives in the place of each number or letter.
pub(super) fn split(write: impl FnOnce(&mut dyn FnMut(BoardSign) -> String) -> String) -> Vec<Vec<TextPiece>> {
    let mut signs = Vec::new();
    let text = write(&mut |sign| {
        signs.push(sign);
        char::from_u32(FIRST_STAND_IN + signs.len() as u32 - 1).into_iter().collect()
    });
    let sign_of = |character: char| signs.get(u32::from(character).checked_sub(FIRST_STAND_IN)? as usize).copied();
    let pieces_of = |run: &str| {
        let mut pieces = Vec::new();
        for character in run.chars() {
            match (sign_of(character), pieces.last_mut()) {
                (Some(BoardSign::Number(number)), _) => pieces.push(TextPiece::Number(number)),
                (Some(BoardSign::Letter(letter)), _) => pieces.push(TextPiece::Letter(letter)),
                (None, Some(TextPiece::Words(words))) => words.push(character),
                (None, _) => pieces.push(TextPiece::Words(character.into())),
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
    fn a_sign_keeps_its_punctuation_and_chinese_breaks_between_characters() {
        let two = RingedNumber { cell: Cell::new(0, 0), digit: 2, ring: Ring::Circle };
        let words = |text: &str| Words(text.into());
        let english = split(|sign| format!("See {}, please", sign(BoardSign::Number(two))));
        assert_eq!(english, [vec![words("See ")], vec![Number(two), words(", ")], vec![words("please")]]);
        let letter = GroupLetter::default();
        let chinese = split(|sign| format!("看{}。好", sign(BoardSign::Letter(letter))));
        assert_eq!(chinese, [vec![words("看")], vec![Letter(letter), words("。")], vec![words("好")]]);
    }
}
