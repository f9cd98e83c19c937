//! The card and the dock's buttons in words.

use bevy::prelude::*;

use super::{Container, Focus, News, Part, PartRole, board::spoken_place, overlay::describe_button};
use crate::{
    app::{Msg, Phrase},
    board_view::Highlights,
    locale::Texts,
    theme::Highlight,
    ui::{Card, CardPart, Cards, DockButtons, DockState, Target},
};

/// A longer list could not be followed by ear.
const MOST_PLACES: usize = 8;
const HIGHLIGHT_NAMES: [(Highlight, Msg); 8] = [
    (Highlight::Numbers, Msg::LitNumbers),
    (Highlight::OtherNumbers, Msg::LitOtherNumbers),
    (Highlight::Involved, Msg::LitInvolved),
    (Highlight::KnownMine, Msg::LitKnownMines),
    (Highlight::Safe, Msg::LitSafe),
    (Highlight::Mine, Msg::LitMines),
    (Highlight::Guess, Msg::LitGuess),
    (Highlight::WrongFlag, Msg::LitWrongFlags),
];

/// The lines of the card that has been read out. They wait with the game, so a card that comes back is not read again.
#[derive(Resource, Default)]
pub(super) struct ToldLines(Vec<Vec<Phrase>>);

/// Returns the focus of the open menu or dialog, or else that of the button that Tab has reached.
pub(super) fn or_dock_focus(
    In(overlay): In<Option<Focus>>,
    state: Res<DockState>,
    buttons: DockButtons,
    texts: Res<Texts>,
) -> Option<Focus> {
    overlay.or_else(|| {
        let focus = state.attention.focus?;
        let (place, (_, button)) = buttons.all().enumerate().find(|(_, (target, _))| *target == focus)?;
        let card = buttons.cards.shown().filter(|_| !matches!(focus, Target::Tool(_)));
        Some(Focus {
            container: Container::Dock,
            title: texts.say(card.map_or(Msg::SettingToolStrip.into(), |card| card.title.clone())),
            part: Some(Part { role: PartRole::Button, place, text: describe_button(button, &texts) }),
        })
    })
}

/// Reads out the lines that are new on the card. A card may point at highlighted cells, so those are named too.
pub(super) fn tell_card(
    (cards, highlights, texts): (Res<Cards>, Res<Highlights>, Res<Texts>),
    mut told: ResMut<ToldLines>,
    mut news: MessageWriter<News>,
) {
    if cards.shown().is_some_and(|card| card.is_silent) {
        return;
    }
    let name = |(highlight, message): (Highlight, Msg)| {
        let cells = highlights.cells(highlight).take(MOST_PLACES);
        let places: Vec<String> = cells.map(|cell| texts.say(spoken_place(cell))).collect();
        (!places.is_empty()).then(|| message.phrase().text("places", places.join("; ")))
    };
    let mut lines = cards.shown().map_or(Vec::new(), lines_of);
    lines.push(HIGHLIGHT_NAMES.into_iter().filter_map(name).collect());
    lines.retain(|line| !line.is_empty());
    news.write_batch(lines.iter().filter(|line| !told.0.contains(line)).map(|line| News(texts.paragraph(line))));
    told.0 = lines;
}

fn lines_of(card: &Card) -> Vec<Vec<Phrase>> {
    let of_part = |part: &CardPart| match part {
        CardPart::Sentences(sentences) => sentences.clone(),
        CardPart::Note(line) | CardPart::Legend(_, line) => vec![line.clone()],
        CardPart::Score(score) => [&score.figure].into_iter().chain(&score.remark).cloned().collect(),
        CardPart::Timeline(timeline) => vec![timeline.caption.clone()],
        CardPart::Figure(figure) => vec![figure.name.into(), figure.value.clone(), figure.meaning.into()],
        CardPart::Buttons(_) | CardPart::Progress(_) => Vec::new(),
    };
    let how_to_answer =
        card.answers.first().map(|first| Msg::SpeechQuestion.phrase().nested("answer", first.label.clone()));
    [vec![card.title.clone()]]
        .into_iter()
        .chain(card.parts().map(of_part))
        .chain(how_to_answer.map(|line| vec![line]))
        .collect()
}
