//! A month of daily boards. Each day up to today can be played.

use bevy::prelude::*;
use jiff::{Span, civil::Date};

use crate::{
    app::{Action, Msg, Phrase},
    features::{daily::day_name, ranking::play_day_action},
    game::results::{DayStanding, Records},
    ui::{Block, ButtonKind, Confirmation, Form, PushButton, Response, Stamp},
};

const DAYS_IN_A_WEEK: u16 = 7;

/// How far the player has turned the calendar back.
#[derive(Resource, Clone, Copy, Default)]
pub(super) struct MonthsBack(u16);

impl MonthsBack {
    fn turn_to(months: Option<u16>, label: Msg, spoken: Msg) -> PushButton {
        let turn = Action::new(move |commands| commands.insert_resource(Self(months.unwrap_or_default())));
        PushButton::new(label, Response::StayAndDo(turn)).spoken(spoken).only_if(months.is_some())
    }
}

/// Adds the buttons to the form, and returns the blocks that show them. A week begins on Monday.
///
/// `ranked` has the words for a try that is still to be made for a server's ranking. They come before its clock starts.
pub(super) fn calendar(
    form: &mut Form,
    today: Date,
    MonthsBack(back): MonthsBack,
    records: &Records,
    ranked: Option<Msg>,
) -> Vec<Block> {
    let first = today.first_of_month().saturating_sub(Span::new().months(back));
    let previous =
        form.add_button(MonthsBack::turn_to(back.checked_add(1), Msg::ButtonPrevious, Msg::SpeechPreviousMonth));
    let next = form.add_button(MonthsBack::turn_to(back.checked_sub(1), Msg::ButtonNext, Msg::SpeechNextMonth));
    let caption = Msg::DateMonth.phrase().number("month", first.month()).text("year", first.year());

    let days = first.series(Span::new().days(1)).take_while(|day| day.month() == first.month());
    let gap = (0..first.weekday().to_monday_zero_offset()).map(|_| None);
    let places = gap.chain(days.map(|day| Some(form.add_button(day_button(day, today, records, ranked))))).collect();
    let headings = (1..=DAYS_IN_A_WEEK).map(|day| Msg::DateWeekday.phrase().number("day", day)).collect();
    vec![Block::Pager { caption, previous, next }, Block::Stamps { columns: DAYS_IN_A_WEEK, headings, places }]
}

/// A day after today has been played only if the clock was set back since, and then it still shows.
fn day_button(day: Date, today: Date, records: &Records, ranked: Option<Msg>) -> PushButton {
    let standing = records.day_standing(day);
    let (stamp, words) = match standing {
        DayStanding::Untried => (Stamp::Blank, None),
        DayStanding::Tried => (Stamp::Begun, Some(Msg::SpeechBegun)),
        DayStanding::ClearedLate => (Stamp::Late, Some(Msg::SpeechClearedLate)),
        DayStanding::Cleared => (Stamp::Done, Some(Msg::SpeechCleared)),
        DayStanding::ClearedAtOnce => (Stamp::Starred, Some(Msg::SpeechStarred)),
    };
    let action = play_day_action(day);
    let play = match ranked.filter(|_| day == today) {
        Some(words) => {
            Confirmation { title: Msg::DailyTitle, text: words.into(), consent: Msg::ButtonStartGame, action }
                .dialog()
                .into()
        }
        None => Response::StayAndDo(action),
    };
    PushButton::new(Phrase::verbatim(day.day()), play)
        .kind(ButtonKind::Stamp { stamp, is_current: day == today })
        .spoken(words.into_iter().fold(day_name(day), Phrase::beside))
        .only_if(day <= today || standing != DayStanding::Untried)
}
