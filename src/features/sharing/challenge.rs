//! Challenging a friend to a board that the player has won, and taking up a friend's challenge.

use bevy::prelude::*;
use minefield::{
    Phase,
    coach::Fairness,
    formats::code,
    replay::{Challenge, Pace},
};

use super::SiteAddress;
use crate::{
    app::{Action, AppSystems, Msg, Phrase, PlatformRequest, Screen, Toast},
    board::{AddGameResource, Deal, GameId, Session},
    features::{
        modes::{Mode, StartCard, set_game_mode},
        player_name::{PlayerName, abridged},
        replay::ReplayOnScreen,
    },
    ui::{Card, Cards},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LatestChallenge>()
        .add_game_resource::<Rival>()
        .add_systems(Update, find_rival.run_if(in_state(Screen::Play)).in_set(AppSystems::React))
        .add_systems(Update, show_start_card.in_set(AppSystems::Describe));
}

/// The text of the challenge that was taken up last. A new game on its board is a race, and keeps the text.
#[derive(Resource, Default)]
struct LatestChallenge(Option<String>);

/// The friend whose challenge the game on screen answers.
#[derive(Resource, Default)]
pub(crate) struct Rival {
    pub friend: Option<Friend>,
    looked_at: Option<GameId>,
}

pub(crate) struct Friend {
    /// The name may be empty.
    name: String,
    pub pace: Pace,
}

impl Friend {
    /// The name as it fits beside a bar.
    pub(crate) fn short_name(&self) -> Phrase {
        name_or_friend(&abridged(&self.name))
    }
}

fn name_or_friend(name: &str) -> Phrase {
    if name.is_empty() { Msg::ChallengeFriend.into() } else { Phrase::verbatim(name) }
}

/// The action after which a game on the challenge's board is a race.
pub(crate) fn accept_challenge(text: &str) -> Result<Action, Phrase> {
    let challenge = Challenge::read(text).map_err(explain_code)?.ok_or(Msg::ShareDamaged)?;
    let text = challenge.write().or(Err(Msg::ShareDamaged))?;
    Ok(Action::new(move |commands| commands.insert_resource(LatestChallenge(Some(text.clone())))))
}

pub(super) fn explain_code(error: code::Error) -> Phrase {
    match error {
        code::Error::Damaged => Msg::ShareDamaged.into(),
        code::Error::Newer => Msg::ShareNewer.into(),
        code::Error::TooLong => Msg::ShareTooLong.phrase().text("most", code::MAX_LENGTH),
        _ => Msg::ShareNotACode.into(),
    }
}

fn find_rival(
    mut session: ResMut<Session>,
    mut latest: ResMut<LatestChallenge>,
    mut rival: ResMut<Rival>,
    mut commands: Commands,
) {
    let Deal::Known(board) = &session.deal else { return };
    if rival.looked_at.replace(session.id) == Some(session.id) {
        return;
    }
    let text = if session.is_under_way() { session.challenge.clone() } else { latest.0.clone() };
    let challenge = text.as_deref().and_then(|text| Challenge::read(text).ok().flatten());
    let Some(challenge) = challenge.filter(|challenge| challenge.board == *board) else { return };
    (session.challenge, latest.0) = (text.clone(), text);
    rival.friend = Some(Friend { name: challenge.player, pace: challenge.pace });
    // Both players get the same treatment of their guesses.
    if session.game.phase() == Phase::Ready {
        commands.queue(set_game_mode(match challenge.fairness {
            None => Mode::Ordinary,
            Some(Fairness::Strict) => Mode::Strict,
            Some(_) => Mode::Fair,
        }));
    }
}

fn show_start_card(rival: Res<Rival>, session: Res<Session>, start_card: Res<StartCard>, mut cards: ResMut<Cards>) {
    if let Some(Friend { name, pace }) = &rival.friend {
        let feat = Msg::ChallengeStart
            .phrase()
            .nested("name", name_or_friend(name))
            .nested("time", Phrase::seconds(pace.time()));
        start_card.show_first(
            Card::new(Msg::ChallengeTitle).says(vec![feat, Msg::ChallengeHow.into()]),
            &session,
            &mut cards,
        );
    }
}

/// A time that was made with help is no challenge.
pub(crate) fn can_challenge(session: &Session) -> bool {
    let game = &session.game;
    session.is_players() && game.phase() == Phase::Won && !game.was_aided() && !game.rules().assists.any()
}

pub(crate) fn challenge_action() -> Action {
    Action::run(copy_challenge)
}

fn copy_challenge(
    on_screen: ReplayOnScreen,
    (session, name, site): (Res<Session>, Res<PlayerName>, Res<SiteAddress>),
    mut commands: Commands,
) {
    let Some((board, pace)) = session.shared_board().zip(on_screen.get().and_then(|replay| replay.pace())) else {
        return;
    };
    match Challenge::new(board, &name, pace, session.fairness).write() {
        Ok(code) => {
            let text = if site.0.is_empty() { code } else { format!("{}?{code}", site.0) };
            let confirmation = if site.0.is_empty() { Msg::ChallengeCodeCopied } else { Msg::ChallengeLinkCopied };
            commands.trigger(PlatformRequest::Copy { text, confirmation: confirmation.into() });
        }
        Err(_) => _ = commands.write_message(Toast(Msg::ShareTooBig.phrase().text("most", code::MAX_LENGTH))),
    }
}
