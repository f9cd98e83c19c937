//! The card that ends each game: how it went, the coach's verdict on a loss, and what to do next.

mod comparison;
mod difficulty;
mod guesses;
mod summary;

use bevy::prelude::*;
use minefield::Millis;

use comparison::{broken_records, compare_with_friend};
use difficulty::{BoardDifficulty, seek_difficulty, start_seeking};
use guesses::{GuessCount, count_guesses, start_counting};
use summary::{Summary, sum_up_game};

use crate::{
    app::{Action, AddSetting, AppSystems, Msg, Phrase, Screen, switch},
    board::{AnyBoard, GameOver, Outcome, PlayersBoard, Shown, has_just_ended},
    board_view::Highlights,
    features::{
        coach::{Coach, describe_verdict, retry_action, undo_action},
        daily::share_action,
        learn::FoundMistake,
        ranking::RankingNews,
        replay::review_action,
        sharing::{Friend, can_challenge, challenge_action},
        statistics::{Figures, statistics_dialog},
    },
    game::{
        modes::{GuessRule, Mode, new_game_action},
        practice::Aids,
        results::Records,
    },
    hud::ThrowConfetti,
    storage::SaveProgress,
    theme::is_animated,
    ui::{Card, CardPart, CardSpace, Cards, Key, PushButton, Response, Score, Tone, Urgency, open_screen},
};

// These heights come on top of the card's two rows of buttons.
const ROOM_FOR_TIME_AND_VERDICT: f32 = 150.0;
const ROOM_FOR_VERDICT_AND_LINK: f32 = 172.0;
const ROOM_FOR_ALL: f32 = 220.0;

pub(super) fn plugin(app: &mut App) {
    app.add_setting::<ShowsDetails>()
        .add_systems(Update, (count_guesses, seek_difficulty).run_if(in_state(GameOver)).in_set(AppSystems::React))
        .add_systems(
            OnEnter(GameOver),
            (sum_up_game, start_counting, start_seeking, celebrate_record.run_if(is_animated))
                .chain()
                .run_if(has_just_ended)
                .run_if(|is_players: Shown<Has<PlayersBoard>>| *is_players),
        )
        .add_systems(Update, show_card.run_if(in_state(GameOver)).in_set(AppSystems::Describe));
}

switch! {
    /// The card lists the figures of the game.
    struct ShowsDetails, stored as "show-statistics", default false
}

fn celebrate_record(summary: Shown<&Summary>, mut commands: Commands) {
    if summary.is_record || summary.daily.is_some_and(|daily| daily.has_kept_streak) {
        commands.trigger(ThrowConfetti);
    }
}

fn show_card(
    (summary, board, mode, saving): (Shown<&Summary>, Shown<AnyBoard>, Shown<&Mode>, Res<SaveProgress>),
    (shows_details, figures, space, difficulty): (
        Res<ShowsDetails>,
        Shown<&Figures>,
        CardSpace,
        Option<Shown<&BoardDifficulty>>,
    ),
    (coach, guesses, friend): (Shown<&Coach>, Shown<&GuessCount>, Option<Shown<&Friend>>),
    (aids, records, mistake): (Aids, Res<Records>, Option<Shown<&FoundMistake>>),
    ranking: Option<Shown<&RankingNews>>,
    mut cards: ResMut<Cards>,
    mut highlights: ResMut<Highlights>,
) {
    let mut summary = **summary;
    let had_help = board.was_aided() || board.rules().assists.any();
    summary.best = friend.as_ref().map_or(summary.best, |friend| (!had_help).then(|| friend.pace.time()));
    let details = PushButton::new(Msg::ButtonDetails, Action::set(ShowsDetails(!shows_details.0))).on(shows_details.0);
    let close =
        Action::run(|board: Shown<Entity>, mut commands: Commands| _ = commands.entity(*board).remove::<Summary>());
    let mut card =
        outcome_card(&summary, saving.stored.contains(&summary.result.id)).with_title_button(details).closed_by(close);
    friend.iter().for_each(|friend| compare_with_friend(&mut card, &summary.result, friend, had_help));
    card.text.extend(ranking.map(|news| CardPart::Sentences(vec![news.0.clone()])));
    card.controls.push(CardPart::Buttons(next_steps(&summary, board.can_undo() && aids.are_allowed())));
    card.text.extend(shows_details.0.then(|| CardPart::Values(figures.main.clone())));
    let verdict = describe_verdict(&coach, &board, &mut highlights);
    let has_lost = summary.result.outcome == Outcome::Lost;
    // In a low dock a verdict takes the place of the time, which the clock shows too.
    if verdict.is_some() && !shows_details.0 && !space.has_height(2.0, ROOM_FOR_TIME_AND_VERDICT) {
        card.controls.retain(|part| !matches!(part, CardPart::Score(_)));
    }
    let was_punished = has_lost && mode.guesses() == GuessRule::Strict && guesses.end_in_needless_guess();
    card.text.extend(verdict.into_iter().chain(was_punished.then(|| CardPart::Note(Msg::ResultStrict.into()))));
    let may_keep_streak = summary.daily.is_some_and(|daily| daily.may_keep_streak);
    card.text.extend(may_keep_streak.then(|| CardPart::Note(Msg::TodayTried.into())));
    card.text.extend(difficulty.and_then(|difficulty| difficulty.describe()).map(CardPart::Note));

    // The rest waits behind Details where it would not fit.
    let link = |label, response: Response| PushButton::new(label, response);
    let practise = mistake.and_then(|mistake| mistake.practise(&summary.result)).filter(|_| has_lost);
    let share = summary.result.mode.date().filter(|_| has_lost).map(share_action);
    let links = [
        share.map(|action| link(Msg::ButtonCopyResult, action.into())),
        practise.map(|action| link(Msg::ButtonPractiseMistake, action.into())),
        can_challenge(&board).then(|| link(Msg::ButtonChallenge, challenge_action().into())),
        shows_details.0.then(|| link(Msg::ButtonAllFigures, statistics_dialog().into())),
    ];
    if shows_details.0 || space.has_height(2.0, ROOM_FOR_ALL) {
        let broken = broken_records(&summary.result, &records);
        card.text.extend((!broken.is_empty()).then_some(CardPart::Sentences(broken)));
        card.text.extend(
            [Some(guesses.describe(&board, **mode)), afterword(&summary)].into_iter().flatten().map(CardPart::Note),
        );
        card.text.extend(links.into_iter().flatten().map(CardPart::Link));
    } else if space.has_height(2.0, if has_lost { ROOM_FOR_VERDICT_AND_LINK } else { ROOM_FOR_TIME_AND_VERDICT }) {
        card.text.extend(links.into_iter().flatten().take(1).map(CardPart::Link));
    }
    cards.add(Urgency::State, card);
}

/// The card with its title, the time, and how that compares.
fn outcome_card(summary: &Summary, is_saved: bool) -> Card {
    let Summary { result, is_record, best, streak, daily } = *summary;
    let has_won = result.outcome == Outcome::Won;
    let (title, tone) = match (has_won, is_record) {
        (true, _) if daily.is_some() => (Msg::DailyCleared, if result.practice { Tone::Good } else { Tone::Record }),
        (true, true) => (Msg::ResultRecord, Tone::Record),
        (true, false) => (Msg::ResultWon, Tone::Good),
        (false, _) => (Msg::ResultLost, Tone::Bad),
    };
    let score = Score {
        figure: Phrase::seconds(result.time),
        remark: if has_won {
            best.map(|best| against_best(result.time, best))
        } else {
            Some(Msg::ResultCleared.phrase().text("percent", result.progress().unwrap_or(0)))
        },
        remark_tone: if is_record { Tone::Good } else { Tone::Plain },
        aside: is_saved.then(|| Msg::ResultSaved.into()),
    };
    let best = best.filter(|_| !is_record).map(|best| Msg::ResultBest.phrase().nested("time", Phrase::seconds(best)));
    let streak = match daily {
        Some(daily) if daily.is_late => Some(Msg::DailyWasLate.into()),
        Some(daily) => Some(Msg::DailyStreak.phrase().number("days", daily.days as f64)),
        None => (streak > 1).then(|| Msg::ResultStreak.phrase().number("wins", streak)),
    };
    let facts = result.practice.then(|| Msg::ResultPractice.into()).into_iter().chain(best).chain(streak);
    let facts = facts.reduce(Phrase::beside);
    let controls = [CardPart::Score(score)].into_iter().chain(facts.filter(|_| has_won).map(CardPart::Note)).collect();
    Card { tone, controls, ..Card::new(title) }
}

fn against_best(time: Millis, best: Millis) -> Phrase {
    match time.cmp(&best) {
        std::cmp::Ordering::Less => Msg::ResultFaster.phrase().nested("time", Phrase::seconds(best - time)),
        std::cmp::Ordering::Equal => Msg::ResultTie.into(),
        std::cmp::Ordering::Greater => Msg::ResultSlower.phrase().nested("time", Phrase::seconds(time - best)),
    }
}

/// What a pause or a loss has cost.
fn afterword(&Summary { result, is_record, best, streak, .. }: &Summary) -> Option<Phrase> {
    match result.outcome {
        Outcome::Won if result.paused && !is_record && best.is_some_and(|best| result.time < best) => {
            Some(Msg::ResultPaused.into())
        }
        Outcome::Lost if streak > 1 && result.mode.date().is_none() => {
            Some(Msg::ResultStreakEnded.phrase().number("wins", streak))
        }
        _ => None,
    }
}

/// The first button is the main one, which Enter presses.
fn next_steps(summary: &Summary, can_undo: bool) -> Vec<PushButton> {
    let new_game = PushButton::new(Msg::ButtonNewGame, new_game_action());
    let review = PushButton::new(Msg::ButtonReview, review_action());
    let undo = PushButton::new(Msg::ButtonUndo, undo_action()).only_if(can_undo);
    let retry = PushButton::new(Msg::ButtonRetry, retry_action());
    let (first, others) = match (summary.result.outcome, summary.result.mode.date()) {
        (Outcome::Won, Some(date)) => {
            let today = PushButton::new(Msg::TodayTitle, open_screen(Screen::Today));
            (PushButton::new(Msg::ButtonCopyResult, share_action(date)), vec![today, review])
        }
        _ if summary.daily.is_some_and(|daily| daily.may_keep_streak) => (retry, vec![review, undo, new_game]),
        (Outcome::Lost, _) => (new_game, vec![review, undo, retry]),
        _ => (new_game, vec![review]),
    };
    [first.main().key(Key::Named(KeyCode::Enter))].into_iter().chain(others).collect()
}
