//! Finds a graphics back end that works, and starts the program again when the one in use fails.
//!
//! A window's event loop can be made only once in a process, and a lost device can make Bevy panic. So the game
//! recovers in a new process, which takes up the saved game, paused.

use std::{
    env,
    ffi::OsString,
    panic::{self, AssertUnwindSafe},
    process::Command,
    sync::{Arc, OnceLock},
    time::{Duration, Instant},
};

use bevy::{
    prelude::*,
    render::{
        error_handler::{RenderErrorHandler, RenderErrorPolicy},
        renderer::{RenderAdapter, RenderAdapterInfo, RenderDevice, RenderInstance, RenderQueue, WgpuWrapper},
        settings::RenderCreation,
    },
    tasks::block_on,
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};
use wgpu::{Backend, Backends, DeviceDescriptor, Instance, InstanceDescriptor, InstanceFlags, Limits, PowerPreference};
use winit::event_loop::OwnedDisplayHandle;

use crate::{
    app::{Launch, Msg, Phrase, log},
    locale::Texts,
};

/// The back ends in the order in which they are tried.
const BACK_ENDS: &[Backend] = match () {
    () if cfg!(target_os = "macos") => &[Backend::Metal],
    () if cfg!(windows) => &[Backend::Dx12, Backend::Vulkan, Backend::Gl],
    () => &[Backend::Vulkan, Backend::Gl],
};
/// Through this variable a process tells the next one which back ends have failed, with one line for each.
const FAILURES_VARIABLE: &str = "MINESWEEPER_GRAPHICS_FAILURES";
/// A back end that has drawn for this long is tried again after a failure, which was probably a reset of the driver.
const PROVEN_AFTER: Duration = Duration::from_secs(5);

/// The back ends that have been tried.
pub(super) struct Graphics<'a> {
    /// One line for each back end that has failed, with its cause.
    failures: Vec<String>,
    texts: &'a Texts,
}

/// What the running game has found out about its graphics. It outlives the app.
#[derive(Resource, Clone, Default)]
struct Health {
    shown_at: Arc<OnceLock<Instant>>,
    failure: Arc<OnceLock<String>>,
}

impl<'a> Graphics<'a> {
    pub(super) fn new(texts: &'a Texts) -> Self {
        Self { failures: env::var(FAILURES_VARIABLE).unwrap_or_default().lines().map(String::from).collect(), texts }
    }

    /// Opens the first back end that has not failed. If none is left, the error names the cause for each.
    pub(super) fn open(&mut self, display: &OwnedDisplayHandle) -> Result<RenderCreation, Phrase> {
        while let Some(back_end) = self.current() {
            match open_back_end(back_end, display.clone()) {
                Ok(renderer) => return Ok(renderer),
                Err(cause) => self.strike_off(&self.texts.say(cause)),
            }
        }
        Err(Msg::StartNoGraphics.phrase().text("causes", self.failures.join("\n")))
    }

    /// Runs the game until the player ends it. If the graphics fail first, a new process takes over.
    pub(super) fn run(mut self, mut app: App) -> Result<AppExit, Phrase> {
        let (health, data_dir) = (Health::default(), app.world().resource::<Launch>().data_dir.clone());
        app.insert_resource(health.clone())
            .insert_resource(RenderErrorHandler(|error, world, _| {
                let cause =
                    if error.description.is_empty() { format!("{:?}", error.ty) } else { error.description.clone() };
                world.resource::<Health>().failure.get_or_init(|| cause);
                world.resource::<EventLoopProxyWrapper>().send_event(WinitUserEvent::WakeUp).ok();
                RenderErrorPolicy::StopRendering
            }))
            .add_systems(Startup, watch_for_lost_device)
            .add_systems(First, check_health);
        let outcome = panic::catch_unwind(AssertUnwindSafe(|| app.run()));
        let shown_at = health.shown_at.get();
        let cause = match (health.failure.get(), outcome) {
            (Some(failure), _) => failure.clone(),
            (None, Ok(exit)) => return Ok(exit),
            // Bevy panics when a back end cannot present to the window. The log has its words.
            (None, Err(_)) if shown_at.is_none() => self.texts.say(Msg::StartNoFrame),
            (None, Err(panic)) => panic::resume_unwind(panic),
        };
        if shown_at.is_none_or(|moment| moment.elapsed() < PROVEN_AFTER) {
            self.strike_off(&cause);
        }
        log(&format!("The graphics have failed, so the game starts again: {cause}"));
        // Once the window has shown, a game may be saved in the store, and the other arguments would replace it.
        let arguments: Vec<OsString> = match shown_at {
            None => env::args_os().skip(1).collect(),
            Some(_) => data_dir.into_iter().flat_map(|folder| ["--data-dir".into(), folder.into()]).collect(),
        };
        let program = env::current_exe();
        let started = program.and_then(|program| {
            hand_over(Command::new(program).args(arguments).env(FAILURES_VARIABLE, self.failures.join("\n")))
        });
        started.map_err(|error| Msg::StartNoRestart.phrase().text("failure", cause).text("cause", error))
    }

    fn current(&self) -> Option<Backend> {
        let allowed = Backends::from_env().unwrap_or(Backends::all());
        BACK_ENDS.iter().copied().filter(|&back_end| allowed.contains(back_end.into())).nth(self.failures.len())
    }

    fn strike_off(&mut self, cause: &str) {
        let name = match self.current() {
            Some(Backend::Dx12) => "DirectX 12",
            Some(Backend::Metal) => "Metal",
            Some(Backend::Vulkan) => "Vulkan",
            _ => "OpenGL",
        };
        let failure = format!("{name}: {}", cause.split_whitespace().collect::<Vec<_>>().join(" "));
        log(&format!("Gave up on {failure}"));
        self.failures.push(format!("  {failure}"));
    }
}

/// Bevy's own way to do this gives OpenGL no display, and panics when it fails.
fn open_back_end(back_end: Backend, display: OwnedDisplayHandle) -> Result<RenderCreation, Phrase> {
    let instance = Instance::new(InstanceDescriptor {
        backends: back_end.into(),
        flags: InstanceFlags::empty().with_env(),
        ..InstanceDescriptor::new_with_display_handle(Box::new(display))
    });
    let power_preference = PowerPreference::from_env().unwrap_or(PowerPreference::LowPower);
    let wanted = wgpu::RequestAdapterOptions { power_preference, ..default() };
    let adapter = block_on(instance.request_adapter(&wanted)).map_err(|_| Msg::StartNoDriver)?;
    // The game needs no more than WebGL2 has. With more, Bevy would spend the start on compiling compute shaders.
    let required_limits = Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits());
    let wanted = DeviceDescriptor { required_limits, ..default() };
    let (device, queue) = block_on(adapter.request_device(&wanted)).map_err(Phrase::verbatim)?;
    Ok(RenderCreation::manual(
        device.into(),
        RenderQueue(Arc::new(WgpuWrapper::new(queue))),
        RenderAdapterInfo(WgpuWrapper::new(adapter.get_info())),
        RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
        RenderInstance(Arc::new(WgpuWrapper::new(instance))),
    ))
}

/// Records a lost device in [`Health`]. Bevy's own callback would lose the cause if drawing then panics.
fn watch_for_lost_device(device: Res<RenderDevice>, health: Res<Health>, event_loop: Res<EventLoopProxyWrapper>) {
    let (failure, event_loop) = (health.failure.clone(), (**event_loop).clone());
    device.wgpu_device().set_device_lost_callback(move |_, cause| {
        failure.get_or_init(|| cause);
        event_loop.send_event(WinitUserEvent::WakeUp).ok();
    });
}

fn check_health(health: Res<Health>, window: Single<&Window>, mut exits: MessageWriter<AppExit>) {
    if health.failure.get().is_some() {
        exits.write(AppExit::error());
    } else if window.visible {
        health.shown_at.get_or_init(Instant::now);
    }
}

/// Runs the command in the place of this process.
fn hand_over(command: &mut Command) -> std::io::Result<AppExit> {
    #[cfg(unix)]
    return Err(std::os::unix::process::CommandExt::exec(command));
    #[cfg(not(unix))]
    command.spawn().map(|_| AppExit::Success)
}
