//! Accepts connections, and bounds how many speak HTTP and for how long.

use std::io::Write;
use std::net::IpAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::Request;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use serde_json::json;
use tokio::net::{TcpListener, TcpStream};
use tokio::time::{sleep, timeout};
use tower::ServiceExt;

use crate::limits;
use crate::protocol::Refusal;
use crate::quota::{Lease, Quota};

/// The other end of a request. Its connection is counted for as long as this lives.
#[derive(Clone)]
pub struct Peer {
    pub address: IpAddr,
    _lease: Arc<Lease>,
}

/// Never returns. Behind a proxy all connections have one address, so only their total is limited.
pub async fn serve(listener: TcpListener, router: Router, quota: Arc<Quota>, behind_proxy: bool) {
    loop {
        match listener.accept().await {
            Ok((stream, from)) => match quota.take((!behind_proxy).then_some(from.ip())) {
                Ok(lease) => {
                    let peer = Peer { address: from.ip(), _lease: Arc::new(lease) };
                    tokio::spawn(converse(stream, router.clone(), peer));
                }
                Err(refusal) => refuse(stream, &refusal),
            },
            Err(cause) => {
                eprintln!("error: cannot accept a connection: {cause}");
                sleep(Duration::from_millis(100)).await;
            }
        }
    }
}

async fn converse(stream: TcpStream, router: Router, peer: Peer) {
    _ = stream.set_nodelay(true);
    let service = router.map_request(move |mut request: Request<Incoming>| {
        request.extensions_mut().insert(peer.clone());
        request
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(limits::GREETING)
        .max_buf_size(limits::MESSAGE_BYTES)
        .serve_connection(TokioIo::new(stream), TowerToHyperService::new(service));
    // A WebSocket leaves this future when it is opened, and has limits of its own.
    let mut connection = pin!(connection.with_upgrades());
    if timeout(limits::HTTP_CONNECTION, &mut connection).await.is_err() {
        connection.as_mut().graceful_shutdown();
        _ = timeout(limits::HTTP_CONNECTION, connection).await;
    }
}

/// Answers without reading or waiting: a fresh socket has room for this.
fn refuse(stream: TcpStream, refusal: &Refusal) {
    let body = json!(refusal).to_string();
    let head = "HTTP/1.1 503 Service Unavailable\r\nconnection: close\r\ncontent-type: application/json";
    let response = format!("{head}\r\ncontent-length: {}\r\n\r\n{body}", body.len());
    _ = stream.into_std().and_then(|mut stream| stream.write_all(response.as_bytes()));
}
