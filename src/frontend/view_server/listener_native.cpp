#include <array>
#include <future>

#include <civetweb.h>
#include <unistd.h>

#include "base/text.h"
#include "frontend/view_server/listener.h"

namespace shadekiln::view_server {
namespace {

constexpr int kTooLargeCode = 1009;

/// civetweb calls `take` on the connection's own thread, with each frame of a message.
class CivetSocket final : public Socket {
public:
    CivetSocket(mg_connection* connection, Relay& relay) : connection_(connection), relay_(relay) {
        relay_.connect(*this);
    }
    ~CivetSocket() override { relay_.disconnect(*this); }

    void send(std::string_view packet) override { write(MG_WEBSOCKET_OPCODE_BINARY, packet); }

    void close(int code) override {
        const std::array bytes{static_cast<char>(code >> 8), static_cast<char>(code)};
        write(MG_WEBSOCKET_OPCODE_CONNECTION_CLOSE, {bytes.data(), bytes.size()});
        isOpen_ = false;
    }

    /// False ends the connection.
    bool take(int bits, std::string_view frame) {
        const int opcode = bits & 0x0F;
        const bool endsMessage = (bits & 0x80) != 0;
        if (opcode == MG_WEBSOCKET_OPCODE_CONNECTION_CLOSE) {
            write(opcode, frame);
        } else if (opcode == MG_WEBSOCKET_OPCODE_PING) {
            write(MG_WEBSOCKET_OPCODE_PONG, frame);
        } else if (frame.size() > workbench::kMaxPacketBytes - packet_.size()) {
            close(kTooLargeCode);
        } else if (opcode != MG_WEBSOCKET_OPCODE_PONG) {
            packet_ += frame;
            if (endsMessage) relay_.receive(*this, std::exchange(packet_, {}));
        }
        return isOpen_;
    }

private:
    /// Nothing can follow a frame that went only in part.
    void write(int opcode, std::string_view bytes) {
        if (!isOpen_) return;
        const int written = mg_websocket_write(connection_, opcode, bytes.data(), bytes.size());
        if (written < std::ssize(bytes)) isOpen_ = false;
    }

    mg_connection* connection_;
    Relay& relay_;
    std::string packet_;
    std::atomic<bool> isOpen_ = true;
};

/// What civetweb's callbacks share. A request may come before the port, and so the gate, is known.
struct Service {
    Relay& relay;
    std::shared_future<Gate*> gate;
};

Service& serviceOf(const mg_connection* connection) {
    return *static_cast<Service*>(mg_get_user_data(mg_get_context(connection)));
}

CivetSocket* socketOf(const mg_connection* connection) {
    return static_cast<CivetSocket*>(mg_get_user_connection_data(connection));
}

/// Gives the status that was sent, or 0 for civetweb to go on and open the socket.
int answerRequest(mg_connection* connection) {
    const auto header = [connection](const char* name) {
        const char* value = mg_get_header(connection, name);
        return std::string_view(value ? value : "");
    };
    const mg_request_info& info = *mg_get_request_info(connection);
    const Response response =
        serviceOf(connection)
            .gate.get()
            ->answer({info.request_method, info.local_uri_raw, header("Host"), header("Origin"),
                      equalsIgnoringCase(header("Upgrade"), "websocket")});
    if (response.status == Response::kOpensSocket) return 0;
    mg_write(connection, response.bytes.data(), response.bytes.size());
    return response.status;
}

void openSocket(mg_connection* connection, void* /*unused*/) {
    mg_set_user_connection_data(connection,
                                new CivetSocket(connection, serviceOf(connection).relay));
}

int takeFrame(mg_connection* connection, int bits, char* bytes, size_t size, void* /*unused*/) {
    return socketOf(connection)->take(bits, {bytes, size}) ? 1 : 0;
}

void endSocket(const mg_connection* connection, void* /*unused*/) {
    delete socketOf(connection);
}

}  // namespace

Diagnostic listen(const Path& pageFolder, Relay& relay,
                  const std::function<void(const Gate&)>& onListening) {
    std::promise<Gate*> opening;
    Service service{relay, opening.get_future().share()};
    const mg_callbacks callbacks{.begin_request = answerRequest};
    // clang-format off
    auto settings = std::to_array<const char*>({
        "listening_ports", "127.0.0.1:0",
        "num_threads", "16",
        "request_timeout_ms", "10000",
        "tcp_nodelay", "1",
        "decode_url", "no",
        nullptr});
    // clang-format on
    mg_init_library(MG_FEATURES_WEBSOCKET);
    mg_context* context = mg_start(&callbacks, &service, settings.data());
    if (!context) return makeError("system", "cannot listen on a port of 127.0.0.1");
    mg_set_websocket_handler(context, "**", nullptr, openSocket, takeFrame, endSocket, nullptr);

    mg_server_port port{};
    mg_get_server_ports(context, 1, &port);
    Gate gate(pageFolder, port.port);
    opening.set_value(&gate);
    onListening(gate);
    for (;;) pause();
}

}  // namespace shadekiln::view_server
