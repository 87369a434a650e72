#include <emscripten/em_js.h>
#include <emscripten/em_macros.h>
#include <emscripten/proxying.h>
#include <emscripten/threading.h>

#include "host/javascript.h"

namespace shadekiln::js {
namespace {

struct Pending {
    Reply reply;
    em_proxying_ctx* waiter = nullptr;  ///< If the call comes from another thread.
};

}  // namespace

/// Gives the place for the reply's bytes.
extern "C" EMSCRIPTEN_KEEPALIVE char* shadekilnMakeRoom(Pending* pending, size_t size) {
    pending->reply.bytes.resize(size);
    return pending->reply.bytes.data();
}

extern "C" EMSCRIPTEN_KEEPALIVE void shadekilnSettle(Pending* pending, int error, double number) {
    pending->reply.error = error;
    pending->reply.number = static_cast<int64_t>(number);
    if (pending->waiter) emscripten_proxy_finish(pending->waiter);
}

// clang-format off
EM_JS_DEPS(shadekiln_javascript, "$ERRNO_CODES");

EM_JS(void, shadekilnCall, (const void* name, const void* list, size_t count, void* pending), {
    systemOfThread().call(wasmMemory.buffer, name >>> 0, list >>> 0, count, (reply) => {
        if (typeof reply == 'number') return _shadekilnSettle(pending, 0, reply);
        if (reply.code) return _shadekilnSettle(pending, ERRNO_CODES[reply.code] || ERRNO_CODES['EIO'], 0);
        const target = _shadekilnMakeRoom(pending, reply.length);
        new Uint8Array(wasmMemory.buffer).set(reply, target >>> 0);
        _shadekilnSettle(pending, 0, 0);
    });
});
// clang-format on

Reply call(std::string_view function, std::initializer_list<Argument> arguments) {
    static_assert(sizeof(Argument) == 24);
    const Argument name(function);
    Pending pending;
    shadekilnCall(&name, arguments.begin(), arguments.size(), &pending);
    return std::move(pending.reply);
}

Reply callOnMainThread(std::string_view function, std::initializer_list<Argument> arguments) {
    if (emscripten_is_main_runtime_thread()) return call(function, arguments);
    static emscripten::ProxyingQueue& queue = *new emscripten::ProxyingQueue;
    const Argument name(function);
    Pending pending;
    queue.proxySyncWithCtx(emscripten_main_runtime_thread_id(), [&](auto context) {
        pending.waiter = context.ctx;
        shadekilnCall(&name, arguments.begin(), arguments.size(), &pending);
    });
    return std::move(pending.reply);
}

}  // namespace shadekiln::js
