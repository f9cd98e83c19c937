//! The game in a web page.

mod engine;

use std::{process::ExitCode, time::Duration};

use bevy::{
    diagnostic::FrameCount,
    prelude::*,
    winit::{EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent},
};
use minefield::{Event as GameEvent, Millis, Size, coach::Fairness};
use minesweeper_protocol::{Invitation, PAGE_TAG, RoomCode};
use picture_reader::Picture;
use wasm_bindgen::closure::Closure;

use super::logging;
use crate::{
    GamePlugin,
    app::{
        Alarm, AppSystems, Clock, FileKind, FileList, FileOpened, FilesOffered, Host, Launch, LaunchLanguage, Msg,
        Notices, Phrase, PictureArrived, PlatformRequest, Screen, SiteAddress, TextPasted, Toast, explain_picture_size,
        page,
    },
    audio::{SAMPLE_RATE, Speaker},
    board::{Play, PlayOnScreen, PlayersGame},
    features::{
        room::Stay,
        sharing::{accept_challenge, read_shared_board},
    },
    input::{EventTimes, LongPressed},
    locale::{AwaitedLanguage, Texts},
    theme::{Look, SystemPreferences},
    ui::{Cards, MenuBar, Overlay},
};

/// The game stays hidden for this many frames, until the canvas has its size and the shaders are compiled.
const FRAMES_HIDDEN: u32 = 3;

/// Starts the game that the page's address asks for, and returns while it runs.
pub fn run() -> ExitCode {
    logging::log_start(&page::user_agent());
    let mut complaints = Vec::new();
    let launch = read_address(&mut complaints);
    let asleep = UpdateMode::reactive_low_power(Duration::from_secs(3600));

    let mut app = App::new();
    app.add_plugins((engine::plugin, GamePlugin(launch), logging::plugin))
        .insert_resource(WinitSettings { focused_mode: asleep, unfocused_mode: asleep })
        .add_observer(|_: On<LongPressed>| page::vibrate())
        .insert_resource(SiteAddress(page::address()))
        .add_observer(|request: On<Speaker>| match &*request {
            Speaker::Play(samples) => page::play_sound(samples, SAMPLE_RATE),
            Speaker::Close => page::close_sound(),
        })
        .init_resource::<CopyConfirmation>()
        .add_observer(answer_request)
        .add_systems(First, take_preferences)
        .add_systems(Last, colour_page.run_if(resource_changed::<Look>))
        .add_systems(PreUpdate, (take_pasted, take_files, take_picture, confirm_copy).in_set(AppSystems::Input))
        .add_systems(PreUpdate, (pause_if_hidden, take_event_times).before(AppSystems::Timers))
        .add_systems(Last, (inform_page, name_room, set_timer).chain().in_set(AppSystems::Sleep));
    if let (Some(board), Some(rival)) = (page::parameter("board"), page::parameter("rival")) {
        let link = format!("board={board}&rival={rival}");
        app.add_systems(
            PostStartup,
            move |mut notices: ResMut<Notices>, mut commands: Commands| match accept_challenge(&link) {
                Ok(accept) => accept.perform(&mut commands),
                // A bad board has its complaint already.
                Err(complaint) if notices.contains(&complaint) => {}
                Err(complaint) => notices.push_back(complaint),
            },
        );
    }
    app.world_mut().resource_mut::<Notices>().extend(complaints);
    let event_loop = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
    let wake = Closure::<dyn Fn()>::new(move || _ = event_loop.send_event(WinitUserEvent::WakeUp)).into_js_value();
    let may_decode = |width, height| Picture::check_size(width, height).is_ok();
    page::on_picture(Closure::<dyn Fn(u32, u32) -> bool>::new(may_decode).into_js_value(), &wake);
    page::on_wake(wake);
    let is_wanted =
        |name: String, length: f64, start: Vec<u8>| FileKind::of(&name, length as u64, &start) == Ok(FileKind::Other);
    page::on_file(Closure::<dyn Fn(String, f64, Vec<u8>) -> bool>::new(is_wanted).into_js_value());
    app.run();
    ExitCode::SUCCESS
}

/// A bad parameter is left out, with a complaint.
fn read_address(complaints: &mut Vec<Phrase>) -> Launch {
    let size = page::parameter("size").map(|text| {
        text.parse::<Size>()
            .map_err(|cause| Msg::StartBadSize.phrase().text("size", excerpt(&text)).nested("cause", cause))
    });
    let seed = page::parameter("seed").map(|text| {
        text.parse::<u64>().map_err(|_| Msg::WebBadSeed.phrase().text("seed", excerpt(&text)).text("most", u64::MAX))
    });
    let is_set = |name| page::parameter(name).is_some_and(|value| !["0", "false"].contains(&value.as_str()));
    Launch {
        size: size.and_then(|size| size.map_err(|complaint| complaints.push(complaint)).ok()),
        seed: seed.and_then(|seed| seed.map_err(|complaint| complaints.push(complaint)).ok()),
        no_guess: is_set("no-guess"),
        fairness: is_set("strict").then_some(Fairness::Strict).or(is_set("fair").then_some(Fairness::Fair)),
        classic: is_set("classic"),
        board: page::parameter("board")
            .and_then(|code| read_shared_board(&code).map_err(|complaint| complaints.push(complaint)).ok()),
        server: page::has_tag(PAGE_TAG).then(page::address).and_then(|address| address.parse().ok()),
        room: page::parameter(Invitation::PARAMETER)
            .and_then(|code| code.parse().map_err(|_| complaints.push(Msg::RoomNotAnInvitation.into())).ok()),
        locales: page::locales(),
        language: page::parameter("language").and_then(|tag| {
            LaunchLanguage::new(&excerpt(&tag), None).map_err(|complaint| complaints.push(complaint)).ok()
        }),
        host: if page::is_handheld() { Host::Handheld } else { Host::Page },
        ..Launch::default()
    }
}

/// A link must not be able to fill a dialog with words of its own.
fn excerpt(text: &str) -> String {
    text.chars().filter(|sign| !sign.is_control()).take(24).collect()
}

/// A hidden tab gets no updates, so the page notes when it happened.
fn pause_if_hidden(game: PlayersGame, clock: Res<Clock>, mut commands: Commands) {
    if let Some(ago) = page::take_time_hidden() {
        let time = Some(clock.now().saturating_sub(ago as Millis));
        commands.trigger(Play { entity: game.entity, event: GameEvent::Pause, time });
    }
}

fn take_event_times(clock: Res<Clock>, mut times: ResMut<EventTimes>) {
    let (ages, now) = (page::take_event_ages(), clock.real_time().as_secs_f64() * 1000.0);
    times.0 = ages.into_iter().map(|age| (now - age) as Millis).collect();
}

fn take_pasted(mut commands: Commands) {
    if let Some(text) = page::take_pasted() {
        commands.trigger(TextPasted(text));
    }
}

fn take_files(mut commands: Commands) {
    while let Some(file) = page::take_file() {
        // The browser tells a file's type by its name alone.
        match picture_reader::is_picture(&file.start()) {
            true => page::receive_picture(file.file()),
            false => commands.trigger(FileOpened::of_page(&file)),
        }
    }
    if let count @ 1.. = page::take_listed_count() {
        commands.trigger(FilesOffered(FileList::in_page(count)));
    }
}

fn take_picture(mut commands: Commands) {
    if let Some(picture) = page::take_picture() {
        let picture = Picture::from_rgba(picture.width(), picture.height(), picture.rgba().unwrap_or_default());
        commands.trigger(PictureArrived(picture.map_err(explain_picture_size)));
    }
}

/// What to tell the player once the browser has taken the text that is being copied.
#[derive(Resource, Default)]
struct CopyConfirmation(Option<Phrase>);

fn confirm_copy(mut confirmation: ResMut<CopyConfirmation>, mut toasts: MessageWriter<Toast>) {
    if page::take_copied() {
        toasts.write_batch(confirmation.0.take().map(Toast));
    }
}

fn answer_request(request: On<PlatformRequest>, texts: Res<Texts>, mut commands: Commands) {
    match &*request {
        PlatformRequest::ChooseFile | PlatformRequest::ChoosePicture => {
            commands.trigger(PlayOnScreen(GameEvent::Pause));
            page::choose_file(if matches!(*request, PlatformRequest::ChoosePicture) { "image/*" } else { "" });
        }
        PlatformRequest::ChooseReplays | PlatformRequest::ChooseFolderOfReplays => {
            commands.trigger(PlayOnScreen(GameEvent::Pause));
            page::choose_many_files(matches!(*request, PlatformRequest::ChooseFolderOfReplays));
        }
        PlatformRequest::SaveFile { name, bytes } => page::download(name, bytes),
        PlatformRequest::Copy { text, confirmation } => {
            page::copy(text, &texts.say(Msg::WebCopyByHand));
            commands.insert_resource(CopyConfirmation(Some(confirmation.clone())));
        }
        PlatformRequest::Paste => page::request_paste(&texts.say(Msg::WebPasteByHand)),
        PlatformRequest::ToggleFullScreen => page::toggle_full_screen(),
        PlatformRequest::LeaveFullScreen => page::leave_full_screen(),
        PlatformRequest::AskText { title, explanation, text, most_bytes, on_answer } => {
            commands.trigger(PlayOnScreen(GameEvent::Pause));
            if let Some(answer) = page::ask_text(&[*title, *explanation].map(|line| texts.say(line)).join("\n"), text) {
                on_answer(&answer[..answer.floor_char_boundary(*most_bytes)]).perform(&mut commands);
            }
        }
    }
}

fn take_preferences(mut preferences: ResMut<SystemPreferences>) {
    preferences.dark = page::prefers("(prefers-color-scheme: dark)");
    preferences.reduced_motion = page::prefers("(prefers-reduced-motion: reduce)");
}

fn colour_page(look: Res<Look>) {
    page::colour(&look.palette.page.to_srgba().to_hex(), &look.palette.panel.to_srgba().to_hex());
}

fn inform_page(
    window: Single<&Window>,
    texts: Res<Texts>,
    (overlay, cards, screen): (Res<Overlay>, Res<Cards>, Res<State<Screen>>),
    (frames, awaited): (Res<FrameCount>, Option<Res<AwaitedLanguage>>),
    bar: Res<MenuBar>,
    mut alarm: ResMut<Alarm>,
) {
    page::describe(&window.title, texts.language.tag);
    if texts.is_changed() {
        page::claim_menu_letters(&String::from_iter(bar.iter().flat_map(|title| title.letters(&texts))));
    }
    page::claim_tab(overlay.is_open() || cards.shown().is_some());
    let can_close_card = cards.shown().is_some_and(|card| card.close.is_some());
    page::claim_back(overlay.is_open() || *screen != Screen::Play && can_close_card);
    if frames.0 < FRAMES_HIDDEN {
        alarm.wake_at_once();
    } else if awaited.is_none() {
        page::reveal();
    }
}

/// The address of a page that a server has served is the invitation to its room, so a reload goes back there.
fn name_room(stay: Option<Res<Stay>>, launch: Res<Launch>, mut named: Local<Option<Option<RoomCode>>>) {
    let code = stay.filter(|stay| Some(&stay.server) == launch.server.as_ref()).and_then(|stay| stay.code());
    if named.replace(code) != Some(code) {
        page::set_parameter(Invitation::PARAMETER, code.map(String::from));
    }
}

fn set_timer(alarm: Res<Alarm>, clock: Res<Clock>) {
    page::wake_after(alarm.time().map(|time| clock.until(time).as_secs_f64() * 1000.0));
}
