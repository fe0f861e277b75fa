//! Listening, and stopping when told to.

use std::io;
use std::net::SocketAddr;

use ladder_query::Index;
use tokio::net::TcpListener;
use tokio::runtime::Runtime;

use crate::connections::Connections;
use crate::engine::Engine;
use crate::{guard, routes};

/// A server that is listening. Clients that connect now are answered once it [runs](Self::run).
pub struct Server {
    listener: TcpListener,
    address: SocketAddr,
    stop: Stop,
    runtime: Runtime,
}

impl Server {
    /// Listens on `address`. From here on, Ctrl-C and SIGTERM end [`run`](Self::run) instead of
    /// the process.
    pub fn bind(address: SocketAddr) -> io::Result<Self> {
        let runtime = Runtime::new()?;
        let listener = runtime.block_on(TcpListener::bind(address))?;
        let stop = runtime.block_on(async { Stop::new() })?;
        Ok(Self { address: listener.local_addr()?, listener, stop, runtime })
    }

    /// The address, with the port that was picked if 0 was asked for.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Answers from `index` until Ctrl-C or SIGTERM.
    pub fn run(self, index: &'static Index) {
        let Self { listener, address, mut stop, runtime } = self;
        let app = guard::around(routes::router(Engine::new(index)), address.ip());
        runtime.block_on(async {
            let mut connections = Connections::new(app);
            loop {
                tokio::select! {
                    () = connections.accept(&listener) => {}
                    () = stop.requested() => break,
                }
            }
            drop(listener);
            connections.finish().await;
        });
        // A search that outlasted the grace period has nobody left to answer.
        runtime.shutdown_background();
    }
}

#[cfg(unix)]
struct Stop([tokio::signal::unix::Signal; 2]);

#[cfg(unix)]
impl Stop {
    fn new() -> io::Result<Self> {
        use tokio::signal::unix::{SignalKind, signal};
        Ok(Self([signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?]))
    }

    async fn requested(&mut self) {
        let [interrupt, terminate] = &mut self.0;
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    }
}

#[cfg(windows)]
struct Stop(tokio::signal::windows::CtrlC);

#[cfg(windows)]
impl Stop {
    fn new() -> io::Result<Self> {
        tokio::signal::windows::ctrl_c().map(Self)
    }

    async fn requested(&mut self) {
        self.0.recv().await;
    }
}
