//! The site, the score tables and the two addresses of the API, all behind one check of the origin.

use std::net::IpAddr;
use std::sync::Arc;

use axum::body::{self, Body};
use axum::extract::{Path, Request, State, WebSocketUpgrade};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Extension, Json, Router};
use parlour::words::quoted;
use tokio::time::timeout;
use tower_http::services::ServeDir;

use crate::config::Config;
use crate::listener::Peer;
use crate::lobby::Lobby;
use crate::protocol::Refusal;
use crate::quota::Quota;
use crate::refusal::Reason;
use crate::socket::{self, Connection};
use crate::{limits, scores};

/// Tells the site that it can open tables here.
const MARKER: &str = r#"<head><meta name="parlour-server" content="1">"#;

pub struct Server {
    pub config: Config,
    pub lobby: Arc<Lobby>,
    pub sockets: Arc<Quota>,
}

type Shared = State<Arc<Server>>;

pub fn router(server: Arc<Server>) -> Router {
    let Config { site, data, .. } = &server.config;
    Router::new()
        .route("/", get(front_page))
        .route("/index.html", get(front_page))
        .route("/api/tables", post(open_table))
        .route("/api/tables/{id}", get(connect))
        .nest_service(&format!("/{}", scores::FOLDER), ServeDir::new(data.join(scores::FOLDER)))
        .fallback_service(ServeDir::new(site))
        .layer(middleware::from_fn_with_state(server.clone(), guard))
        .with_state(server)
}

async fn guard(State(server): Shared, request: Request, next: Next) -> Response {
    let mut response = match check_origin(request.headers(), &server.config.origin) {
        Ok(()) => next.run(request).await,
        Err(refusal) => refusal.into_response(),
    };
    let headers = [
        (header::CACHE_CONTROL, "no-cache"),
        (header::CONTENT_SECURITY_POLICY, "frame-ancestors 'none'"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ];
    for (name, value) in headers {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

/// A name counts only if it was given, since anyone can point a name of their own at this machine.
fn check_origin(headers: &HeaderMap, origins: &[String]) -> Result<(), Refusal> {
    let text = |name| headers.get(name).map(|value| String::from_utf8_lossy(value.as_bytes()).to_lowercase());
    let host = text(header::HOST).unwrap_or_default();
    let is_direct = host.parse::<Authority>().is_ok_and(|authority| {
        let name = authority.host().trim_matches(['[', ']']);
        name == "localhost" || name.parse::<IpAddr>().is_ok()
    });
    if !is_direct
        && !origins.iter().any(|origin| origin.split_once("://").is_some_and(|(_, name)| name == host))
    {
        let message =
            format!("this server does not answer to {}: it must be started with --origin", quoted(&host));
        return Err(Reason::WrongOrigin.because(message));
    }
    let is_own = |origin: &String| is_direct && origin.strip_prefix("http://") == Some(&host);
    match text(header::ORIGIN) {
        Some(origin) if !is_own(&origin) && !origins.contains(&origin) => {
            Err(Reason::WrongOrigin
                .because(format!("pages from {} may not use this server", quoted(&origin))))
        }
        _ => Ok(()),
    }
}

fn client_address(server: &Server, peer: &Peer, headers: &HeaderMap) -> IpAddr {
    // The proxy appends what it saw. All before that is the client's own word.
    let forwarded = || {
        let list = headers.get_all("x-forwarded-for").iter().next_back()?.to_str().ok()?;
        list.rsplit(',').next()?.trim().parse().ok()
    };
    server.config.behind_proxy.then(forwarded).flatten().unwrap_or(peer.address)
}

async fn front_page(State(server): Shared) -> Result<Html<String>, StatusCode> {
    let page = tokio::fs::read_to_string(server.config.site.join("index.html")).await;
    Ok(Html(page.map_err(|_| StatusCode::NOT_FOUND)?.replacen("<head>", MARKER, 1)))
}

async fn open_table(
    State(server): Shared,
    Extension(peer): Extension<Peer>,
    headers: HeaderMap,
    body: Body,
) -> Result<impl IntoResponse, Refusal> {
    let bytes = timeout(limits::GREETING, body::to_bytes(body, limits::MESSAGE_BYTES)).await;
    let bytes = bytes.map_err(|_| Reason::TooSlow.because("the request did not arrive in time"))?;
    let request = serde_json::from_slice(&bytes.map_err(|_| Refusal::too_large())?)?;
    let invitation = server.lobby.clone().open(request, client_address(&server, &peer, &headers)).await?;
    Ok((StatusCode::CREATED, Json(invitation)))
}

async fn connect(
    State(server): Shared,
    Extension(peer): Extension<Peer>,
    Path(id): Path<String>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let lease = server.sockets.take(Some(client_address(&server, &peer, &headers)));
    // The usual buffers take 256 KiB for each connection.
    let upgrade = upgrade.read_buffer_size(1 << 10).write_buffer_size(0);
    let upgrade = upgrade.max_message_size(limits::MESSAGE_BYTES).max_frame_size(limits::MESSAGE_BYTES);
    upgrade.on_upgrade(async move |socket| {
        match lease {
            Ok(lease) => {
                drop(peer);
                Connection::new(socket, lease, server.config.rate.get()).serve(&server.lobby, &id).await;
            }
            // A page cannot read an HTTP refusal of a WebSocket. Meanwhile `peer` keeps this one counted.
            Err(refusal) => socket::close(socket, refusal).await,
        }
    })
}
