//! The game in a web page.

use std::{process::ExitCode, time::Duration};

use bevy::{
    diagnostic::FrameCount,
    log::LogPlugin,
    prelude::*,
    render::RenderPlugin,
    winit::{EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent},
};
use minefield::{Entry, Event as GameEvent, Millis, Size};
use wasm_bindgen::closure::Closure;

use crate::{
    GamePlugin,
    actions::Action,
    board::{Play, PlayAt},
    clock::{Alarm, Clock},
    files::{self, OpenFile, SaveFile},
    launch::{Host, Launch},
    menus::Overlay,
    notices::{Notices, Toast},
    page,
    schedule::Step,
    settings::{Name, Settings},
    sharing::{self, CopyText, PasteWanted, Pasted, SiteAddress},
    sound::{SAMPLE_RATE, Speaker},
    texts::{Msg, Phrase, Texts},
    theme::{Look, SystemWishes},
    view::LongPressed,
};

/// By then the canvas has its size and the shaders are compiled.
const FRAMES_HIDDEN: u32 = 3;

/// Starts the game that the page's address asks for, and returns while it runs.
pub fn run() -> ExitCode {
    let mut complaints = Vec::new();
    let launch = read_address(&mut complaints);
    let canvas = Window {
        canvas: Some("#game".into()),
        resolution: (page::canvas_width(), page::canvas_height()).into(),
        // All or nothing, so the page picks the keys itself.
        prevent_default_event_handling: false,
        ..default()
    };
    let engine = DefaultPlugins
        .set(LogPlugin { level: bevy::log::Level::ERROR, filter: String::new(), ..default() })
        .set(ImagePlugin::default_nearest())
        .set(WindowPlugin { primary_window: Some(canvas), ..default() })
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() });
    let asleep = UpdateMode::reactive_low_power(Duration::from_secs(3600));

    let mut app = App::new();
    app.add_plugins((engine, GamePlugin(launch)))
        .insert_resource(WinitSettings { focused_mode: asleep, unfocused_mode: asleep })
        .add_observer(|_: On<LongPressed>| page::vibrate())
        .insert_resource(SiteAddress(page::address()))
        .add_observer(|copy: On<CopyText>, texts: Res<Texts>, mut toasts: MessageWriter<Toast>| {
            page::copy(&copy.text, &texts.say(Msg::WebCopyByHand));
            toasts.write(Toast(copy.confirmation.clone()));
        })
        .add_observer(|_: On<PasteWanted>, texts: Res<Texts>| page::request_paste(&texts.say(Msg::WebPasteByHand)))
        .add_observer(|save: On<SaveFile>| page::download(&save.name, &save.bytes))
        .add_observer(|request: On<Speaker>| match &*request {
            Speaker::Play(samples) => page::play_sound(samples, SAMPLE_RATE),
            Speaker::Close => page::close_sound(),
        })
        .add_observer(answer_action)
        .add_systems(First, take_wishes)
        .add_systems(Last, colour_page.run_if(resource_changed::<Look>))
        .add_systems(PreUpdate, (take_pasted, take_files).in_set(Step::Input))
        .add_systems(PreUpdate, pause_if_hidden.before(Step::Timers))
        .add_systems(Last, (inform_page, set_timer).chain().in_set(Step::Sleep));
    app.world_mut().resource_mut::<Notices>().extend(complaints);
    let event_loop = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
    page::on_wake(Closure::<dyn Fn()>::new(move || _ = event_loop.send_event(WinitUserEvent::WakeUp)).into_js_value());
    let is_wanted = |name: String, length: f64| files::check_length(&name, length as u64).is_ok();
    page::on_file(Closure::<dyn Fn(String, f64) -> bool>::new(is_wanted).into_js_value());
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
    Launch {
        size: size.and_then(|size| size.map_err(|complaint| complaints.push(complaint)).ok()),
        seed: seed.and_then(|seed| seed.map_err(|complaint| complaints.push(complaint)).ok()),
        no_guess: page::parameter("no-guess").is_some_and(|value| !["0", "false"].contains(&value.as_str())),
        board: page::parameter("board")
            .and_then(|code| sharing::read(&code).map_err(|complaint| complaints.push(complaint)).ok()),
        locales: page::locales(),
        host: if page::is_handheld() { Host::Handheld } else { Host::Page },
        ..Launch::default()
    }
}

/// A link must not be able to fill a dialog with words of its own.
fn excerpt(text: &str) -> String {
    text.chars().filter(|sign| !sign.is_control()).take(24).collect()
}

/// A hidden tab gets no updates, so the page notes when it happened.
fn pause_if_hidden(clock: Res<Clock>, mut commands: Commands) {
    if let Some(ago) = page::take_time_hidden() {
        commands.trigger(PlayAt(Entry::new(clock.now().saturating_sub(ago as Millis), GameEvent::Pause)));
    }
}

fn take_pasted(mut commands: Commands) {
    if let Some(text) = page::take_pasted() {
        commands.trigger(Pasted(text));
    }
}

fn take_files(mut commands: Commands) {
    while let Some(file) = page::take_file() {
        let bytes = files::check_length(&file.name(), file.size() as u64)
            .and_then(|()| file.bytes().ok_or(Msg::FileNotAFile.into()));
        commands.trigger(OpenFile { name: file.name(), bytes });
    }
}

fn answer_action(action: On<Action>, texts: Res<Texts>, mut settings: ResMut<Settings>, mut commands: Commands) {
    match *action {
        Action::ChooseFile => {
            commands.trigger(Play(GameEvent::Pause));
            page::choose_file();
        }
        Action::ToggleFullScreen => page::toggle_full_screen(),
        Action::AskName => {
            commands.trigger(Play(GameEvent::Pause));
            if let Some(name) = page::ask_text(&texts.say(Msg::NameLabel), &settings.name) {
                settings.name =
                    name[..name.floor_char_boundary(Name::new().capacity())].trim().parse().unwrap_or_default();
            }
        }
        _ => {}
    }
}

fn take_wishes(mut wishes: ResMut<SystemWishes>) {
    wishes.dark = page::prefers("(prefers-color-scheme: dark)");
    wishes.reduced_motion = page::prefers("(prefers-reduced-motion: reduce)");
}

fn colour_page(look: Res<Look>) {
    page::colour(&look.palette.page.to_srgba().to_hex(), &look.palette.panel.to_srgba().to_hex());
}

fn inform_page(
    window: Single<&Window>,
    texts: Res<Texts>,
    overlay: Res<Overlay>,
    frames: Res<FrameCount>,
    mut alarm: ResMut<Alarm>,
) {
    page::describe(&window.title, texts.language().tag());
    page::claim_tab(overlay.is_open());
    if frames.0 < FRAMES_HIDDEN {
        alarm.wake_at_once();
    } else {
        page::reveal();
    }
}

fn set_timer(alarm: Res<Alarm>, clock: Res<Clock>) {
    page::wake_after(alarm.time().map(|time| clock.until(time).as_secs_f64() * 1000.0));
}
