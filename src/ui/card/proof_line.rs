//! Draws a line of a proof: words and ringed digits that wrap together.

use bevy::prelude::*;

use super::{LineAge, ProofLine};
use crate::{
    drawing::{bold_label, label},
    locale::TextPiece,
    theme::SpriteId,
    ui::paint::Painter,
};

// These lengths are multiples of the text's size.
const DIGIT: f32 = 1.43;
const SPACE: f32 = 0.25;

pub(super) fn spawn_line(painter: &mut Painter, parent: &mut ChildSpawnerCommands, line: &ProofLine) {
    let palette = painter.style.palette;
    let (ink, opacity) =
        if line.age == LineAge::Current { (palette.ink, 1.0) } else { (palette.pale_ink(palette.card), 0.6) };
    let size = painter.style.sentence_text();
    let (digit, space) = ((DIGIT * size).round(), SPACE * size);
    let run = Node { height: px(digit + 1.0), align_items: AlignItems::Center, ..default() };
    parent.spawn(Node { flex_wrap: FlexWrap::Wrap, flex_shrink: 0.0, ..default() }).with_children(|flow| {
        for pieces in painter.texts.unbreakable_runs(&line.sentences) {
            flow.spawn(run.clone()).with_children(|run| {
                for piece in pieces {
                    match piece {
                        TextPiece::Words(words) if words == " " => {
                            _ = run.spawn(Node { width: px(space), ..default() })
                        }
                        TextPiece::Words(words) => {
                            // Bevy leaves a space at the end out of a text's width.
                            let gap = if words.ends_with(' ') { space } else { 0.0 };
                            let node = Node { margin: UiRect::right(px(gap)), ..default() };
                            run.spawn((label(words.trim_end(), size, ink), TextLayout::no_wrap(), node));
                        }
                        TextPiece::Number(number) if line.age == LineAge::LongPast => {
                            run.spawn((label(number.digit.to_string(), size, ink), TextLayout::no_wrap()));
                        }
                        TextPiece::Number(number) => {
                            let sprite = SpriteId::RingedDigit(number.digit, number.ring);
                            run.spawn(painter.picture(sprite, Vec2::splat(digit), Color::WHITE.with_alpha(opacity)));
                        }
                        TextPiece::Letter(letter) => {
                            let frame = Node {
                                min_width: px(digit - 2.0),
                                height: px(digit - 2.0),
                                margin: UiRect::horizontal(px(1)),
                                border: UiRect::all(px(1)),
                                border_radius: BorderRadius::all(px(2)),
                                justify_content: JustifyContent::Center,
                                align_items: AlignItems::Center,
                                ..default()
                            };
                            let text = bold_label(letter.to_string(), size - 2.0, ink);
                            run.spawn((frame, BorderColor::all(ink), children![(text, TextLayout::no_wrap())]));
                        }
                    }
                }
            });
        }
        if let Some(aside) = &line.aside {
            let at_end = Node { margin: UiRect::left(auto()), padding: UiRect::left(px(8)), ..run };
            flow.spawn((at_end, children![painter.line(aside, size - 2.0, palette.faint_ink)]));
        }
    });
}
