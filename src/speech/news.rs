//! What has just happened, in words.

use bevy::prelude::*;
use minefield::Cover;

use super::{
    News,
    board::word,
    dock::{ToldLines, tell_card},
};
use crate::{
    app::{AppSystems, Msg, Screen, Toast},
    board::{Board, Effect, LiveGame, Moved, Shown, ShownMoves},
    board_view::CellTiles,
    locale::Texts,
    ui::Overlay,
};

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct NewsSystems;

/// Moves are not spoken while they come faster than speech.
#[derive(Resource, Default)]
pub(crate) struct MovesAreUnspoken(pub bool);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<MovesAreUnspoken>().register_required_components::<Board, ToldLines>().add_systems(
        Update,
        (tell_of_moves, tell_of_game.run_if(in_state(Screen::Play)), tell_toasts, tell_card)
            .chain()
            .in_set(NewsSystems)
            .in_set(AppSystems::Announce),
    );
}

fn tell_of_game(
    overlay: Res<Overlay>,
    board: Shown<LiveGame>,
    texts: Res<Texts>,
    mut told: Local<Option<(Entity, bool)>>,
    mut news: MessageWriter<News>,
) {
    let is_paused = board.is_paused();
    let message = match told.replace((board.entity, is_paused)) {
        // A dialog pauses the game too, which goes without saying.
        _ if overlay.is_open() => return,
        // The pause has a card, which speaks for itself.
        _ if is_paused => return,
        Some((game, _)) if game != board.entity => Msg::ButtonNewGame,
        Some((_, true)) => Msg::SpeechResumed,
        _ => return,
    };
    news.write(News(texts.say(message)));
}

fn tell_of_moves(
    mut moves: ShownMoves,
    cell_tiles: CellTiles,
    (are_unspoken, texts): (Res<MovesAreUnspoken>, Res<Texts>),
    mut news: MessageWriter<News>,
) {
    let game = &cell_tiles.board;
    for Moved { changes, effect, .. } in moves.read().filter(|_| !are_unspoken.0) {
        let with_counter = |message: Msg| message.phrase().number("left", game.mines_left());
        let phrase = match (effect, &changes[..]) {
            (Effect::Opened | Effect::Chorded, [only]) => {
                Msg::SpeechOpenedOne.phrase().nested("tile", word(cell_tiles.tile(only.cell)))
            }
            (Effect::Opened | Effect::Chorded, _) => Msg::SpeechOpened.phrase().count("cells", changes),
            (Effect::Marked(Cover::Flag), _) => with_counter(Msg::SpeechFlagged),
            (Effect::Marked(Cover::Question), _) => with_counter(Msg::SpeechQuestioned),
            (Effect::Marked(_), _) => with_counter(Msg::SpeechUnmarked),
            (Effect::Undone, _) => with_counter(Msg::SpeechUndone),
            (Effect::Nothing, _) => Msg::SpeechNothing.into(),
            (Effect::Edited, [only]) => word(cell_tiles.tile(only.cell)),
            (Effect::EndedGame | Effect::PlayedBack | Effect::Edited, _) => continue,
        };
        news.write(News(texts.say(phrase)));
    }
}

fn tell_toasts(mut toasts: MessageReader<Toast>, texts: Res<Texts>, mut news: MessageWriter<News>) {
    news.write_batch(toasts.read().map(|toast| News(texts.say(toast.0.clone()))));
}
