//! What has just happened, in words.

use bevy::prelude::*;
use minefield::Cover;

use super::{
    News, SpokenMenus,
    board::{place, word},
};
use crate::{
    board::{Effect, Moved, Session},
    clock::Clock,
    coach::{Advice, Aids},
    notices::Toast,
    records::Records,
    schedule::Step,
    texts::{Msg, Phrase, Texts},
    theme::Light,
    view::{CellTiles, Lights, banner},
    viewer::Viewer,
};

/// A longer list could not be followed by ear.
const MOST_PLACES: usize = 8;
const LIGHTS: [(Light, Msg); 7] = [
    (Light::Numbers, Msg::LitNumbers),
    (Light::OtherNumbers, Msg::LitOtherNumbers),
    (Light::Involved, Msg::LitInvolved),
    (Light::KnownMine, Msg::LitKnownMines),
    (Light::Safe, Msg::LitSafe),
    (Light::Mine, Msg::LitMines),
    (Light::Guess, Msg::LitGuess),
];

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Gathered;

/// Asks for the counter and the clock to be read.
#[derive(Event)]
pub(crate) struct StatusWanted;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(tell_status).add_systems(
        Update,
        (tell_of_moves, tell_of_game, tell_toasts, tell_advice).chain().in_set(Gathered).in_set(Step::Tell),
    );
}

fn tell_status(_: On<StatusWanted>, session: Res<Session>, clock: Res<Clock>, mut toasts: MessageWriter<Toast>) {
    let status = Msg::SpeechStatus.phrase().number("left", session.game.mines_left());
    toasts.write(Toast(status.text("seconds", session.elapsed(clock.now()) / 1000)));
}

fn tell_of_game(
    menus: Res<SpokenMenus>,
    session: Res<Session>,
    texts: Res<Texts>,
    mut told: Local<Option<(u64, bool)>>,
    mut news: MessageWriter<News>,
) {
    let is_paused = session.game.is_paused();
    let message = match told.replace((session.id, is_paused)) {
        // A dialog pauses the game too, which goes without saying.
        _ if session.watched.is_some() || menus.0.is_some() => return,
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
    (records, aids, texts): (Res<Records>, Res<Aids>, Res<Texts>),
    mut news: MessageWriter<News>,
) {
    let (game, result) = (&cell_tiles.session.game, cell_tiles.session.result);
    for Moved { changes, effect } in moves.read() {
        let with_counter = |message: Msg| vec![message.phrase().number("left", game.mines_left())];
        let phrases: Vec<Phrase> = match (effect, &changes[..], result) {
            (Effect::Won, _, Some(win)) => {
                [banner::victory(&win)].into_iter().chain(banner::standing(&win, records.is_record(&win))).collect()
            }
            (Effect::Lost, ..) => vec![Msg::BannerLost.into()],
            // The solver moves faster than speech.
            _ if aids.pace.is_some() => continue,
            (Effect::Opened | Effect::Chorded, [only], _) if game.size().contains(only.cell) => {
                vec![Msg::SpeechOpenedOne.phrase().nested("tile", word(cell_tiles.tile(only.cell)))]
            }
            (Effect::Opened | Effect::Chorded, ..) => vec![Msg::SpeechOpened.phrase().count("cells", changes)],
            (Effect::Marked(Cover::Flag), ..) => with_counter(Msg::SpeechFlagged),
            (Effect::Marked(Cover::Question), ..) => with_counter(Msg::SpeechQuestioned),
            (Effect::Marked(_), ..) => with_counter(Msg::SpeechUnmarked),
            (Effect::Undone, ..) => with_counter(Msg::SpeechUndone),
            (Effect::Nothing, ..) => vec![Msg::SpeechNothing.into()],
            (Effect::Won | Effect::Replayed, ..) => continue,
        };
        news.write_batch(phrases.into_iter().map(|phrase| News(texts.say(phrase))));
    }
}

fn tell_toasts(mut toasts: MessageReader<Toast>, texts: Res<Texts>, mut news: MessageWriter<News>) {
    news.write_batch(toasts.read().map(|toast| News(texts.say(toast.0.clone()))));
}

/// The coach points at lit cells, so those are named too.
fn tell_advice(
    advice: Res<Advice>,
    lights: Res<Lights>,
    viewer: Res<Viewer>,
    texts: Res<Texts>,
    mut told: Local<Vec<Phrase>>,
    mut news: MessageWriter<News>,
) {
    // A running replay's panel changes with every frame.
    if viewer.0.as_ref().is_some_and(|showing| showing.is_playing) {
        return;
    }
    let name = |(light, message): (Light, Msg)| {
        let places: Vec<String> = lights.cells(light).take(MOST_PLACES).map(|cell| texts.say(place(cell))).collect();
        (!places.is_empty()).then(|| message.phrase().text("places", places.join("; ")))
    };
    let sentences: Vec<Phrase> = advice.sentences.iter().cloned().chain(LIGHTS.into_iter().filter_map(name)).collect();
    if std::mem::replace(&mut *told, sentences.clone()) != sentences && !sentences.is_empty() {
        news.write(News(texts.paragraph(&sentences)));
    }
}
