//! The words of proofs on seeded positions, in every language.

use std::{collections::HashSet, mem};

use minefield::{
    Cell, FirstClick, Layout, Seen, Size, VisibleBoard,
    coach::{self, Line},
    formats::mine,
};
use phrasebook::{
    Language, Translator,
    phrase::Ring,
    proof::{Pointing, word_line},
};

/// Deals a board and opens some cells at random. Such numbers call for harder proofs than play does.
fn scattered(seed: u64) -> VisibleBoard {
    let size = Size::new(6, 5, 6 + seed as u32 % 6).unwrap();
    let [layout, shown] = [seed, !seed].map(|seed| Layout::deal(size, FirstClick::Safe, Cell::new(0, 0), seed));
    let mut position = VisibleBoard::new(size);
    for cell in shown.mines().filter(|&cell| !layout.is_mine(cell)) {
        position.set(cell, Seen::Number(size.neighbours(cell).filter(|&near| layout.is_mine(near)).count() as u8));
    }
    position
}

fn drawn(picture: &str) -> VisibleBoard {
    mine::read(picture.replace(' ', "\n").as_bytes()).unwrap()
}

/// The line as it stands beside its picture, with a ringed number in brackets.
fn pictured(line: &Line, position: &VisibleBoard, translator: &Translator) -> String {
    let shown = line.numbers.first().map(|&cell| position.get(cell));
    let digit = if let Some(Seen::Number(digit)) = shown { digit } else { 0 };
    let phrase = word_line(line, digit, Pointing::Picture(Ring::Circle));
    translator.paragraph_with(&[phrase], &mut |number| format!("[{}]", number.digit))
}

#[test]
fn every_kind_of_line_is_complete_and_short_in_every_language() {
    let translators: Vec<Translator> = Language::ALL.iter().map(Translator::new).collect();
    let mut claims = HashSet::new();
    // Few positions have no short walk, so one is drawn here.
    for position in (0..1000).map(scattered).chain([drawn("6x5x8 HHH1HH HH111H H31011 HH111H HHH1HH")]) {
        let walks = position.size().cells().filter_map(|cell| coach::prove(&position, cell).finish().unwrap());
        for line in walks.flat_map(|walk| walk.lines) {
            claims.insert(mem::discriminant(&line.claim));
            for translator in &translators {
                let text = pictured(&line, &position, translator);
                // Fluent leaves a variable that has no value in braces.
                assert!(!text.contains('{') && text.split(' ').count() <= 25, "{text}");
            }
        }
    }
    assert_eq!(claims.len(), 21, "some kind of line was never worded");
}

#[test]
fn a_line_points_at_the_picture_in_each_language() {
    let position = drawn("6x5x8 HHHHHH HH112H HH2022 HH102H HH102H");
    let line = &coach::explain(&position).finish().unwrap()[0].walk.lines[1];
    let said: Vec<String> =
        Language::ALL.iter().map(|language| pictured(line, &position, &Translator::new(language))).collect();
    let english =
        "This [2] needs 2 mines, but the outlined cells allow only 1. So they hold 1, and its other cell is a mine.";
    assert_eq!(said, [english, "这个 [2] 需要 2 颗雷，框里最多 1 颗。所以它剩下的那格是雷，框里正好 1 颗。"]);
}
