//! What has just happened, in words.

use bevy::prelude::*;
use minefield::Cover;

use super::{
    News,
    board::{spoken_place, word},
};
use crate::{
    app::{AppSystems, Msg, Phrase, Screen, Toast},
    board::{Effect, GameId, Moved, Session},
    board_view::{CellTiles, Highlights},
    locale::Texts,
    theme::Highlight,
    ui::{Cards, Overlay},
};

/// A longer list could not be followed by ear.
const MOST_PLACES: usize = 8;
const HIGHLIGHT_NAMES: [(Highlight, Msg); 7] = [
    (Highlight::Numbers, Msg::LitNumbers),
    (Highlight::OtherNumbers, Msg::LitOtherNumbers),
    (Highlight::Involved, Msg::LitInvolved),
    (Highlight::KnownMine, Msg::LitKnownMines),
    (Highlight::Safe, Msg::LitSafe),
    (Highlight::Mine, Msg::LitMines),
    (Highlight::Guess, Msg::LitGuess),
];

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Gathered;

/// It is true while moves come faster than speech.
#[derive(Resource, Default)]
pub(crate) struct MovesAreUnspoken(pub bool);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<MovesAreUnspoken>().add_systems(
        Update,
        (tell_of_moves, tell_of_game.run_if(in_state(Screen::Play)), tell_toasts, tell_card)
            .chain()
            .in_set(Gathered)
            .in_set(AppSystems::Announce),
    );
}

fn tell_of_game(
    overlay: Res<Overlay>,
    session: Res<Session>,
    texts: Res<Texts>,
    mut told: Local<Option<(GameId, bool)>>,
    mut news: MessageWriter<News>,
) {
    let is_paused = session.game.is_paused();
    let message = match told.replace((session.id, is_paused)) {
        // A dialog pauses the game too, which goes without saying.
        _ if overlay.is_open() => return,
        before if is_paused && before != Some((session.id, true)) => Msg::BannerPaused,
        Some((game, _)) if game != session.id => Msg::SpeechNewGame,
        Some((_, true)) if !is_paused => Msg::SpeechResumed,
        _ => return,
    };
    news.write(News(texts.say(message)));
}

fn tell_of_moves(
    mut moves: MessageReader<Moved>,
    cell_tiles: CellTiles,
    (are_unspoken, texts): (Res<MovesAreUnspoken>, Res<Texts>),
    mut news: MessageWriter<News>,
) {
    let game = &cell_tiles.session.game;
    for Moved { changes, effect } in moves.read().filter(|_| !are_unspoken.0) {
        let with_counter = |message: Msg| message.phrase().number("left", game.mines_left());
        let phrase = match (effect, &changes[..]) {
            (Effect::Opened | Effect::Chorded, [only]) if game.size().contains(only.cell) => {
                Msg::SpeechOpenedOne.phrase().nested("tile", word(cell_tiles.tile(only.cell)))
            }
            (Effect::Opened | Effect::Chorded, _) => Msg::SpeechOpened.phrase().count("cells", changes),
            (Effect::Marked(Cover::Flag), _) => with_counter(Msg::SpeechFlagged),
            (Effect::Marked(Cover::Question), _) => with_counter(Msg::SpeechQuestioned),
            (Effect::Marked(_), _) => with_counter(Msg::SpeechUnmarked),
            (Effect::Undone, _) => with_counter(Msg::SpeechUndone),
            (Effect::Nothing, _) => Msg::SpeechNothing.into(),
            (Effect::EndedGame | Effect::PlayedBack, _) => continue,
        };
        news.write(News(texts.say(phrase)));
    }
}

fn tell_toasts(mut toasts: MessageReader<Toast>, texts: Res<Texts>, mut news: MessageWriter<News>) {
    news.write_batch(toasts.read().map(|toast| News(texts.say(toast.0.clone()))));
}

/// A card may point at highlighted cells, so those are named too.
fn tell_card(
    cards: Res<Cards>,
    highlights: Res<Highlights>,
    texts: Res<Texts>,
    mut told: Local<Vec<Phrase>>,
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
    let sentences = cards.shown().into_iter().flat_map(|card| card.sentences.clone());
    let sentences: Vec<Phrase> = sentences.chain(HIGHLIGHT_NAMES.into_iter().filter_map(name)).collect();
    if std::mem::replace(&mut *told, sentences.clone()) != sentences && !sentences.is_empty() {
        news.write(News(texts.paragraph(&sentences)));
    }
}
