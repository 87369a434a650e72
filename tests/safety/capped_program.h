#pragma once

#include <gmock/gmock.h>

#include "tests/support/temporary_folder.h"

namespace shadekiln::test {

struct ProgramRun {
    int status = -1;  ///< -1 if a signal ended it, as the cap on time does.
    std::string messages;
};

/// Runs the real program in `folder`, with 2 GiB of memory and five seconds of processor time.
ProgramRun runCapped(const TemporaryFolder& folder, std::string_view arguments);

/// The same for a tiny picture of one input, which goes to picture.png.
ProgramRun renderCapped(const TemporaryFolder& folder, std::string_view input);

/// `count` copies of a text, in which @ stands for the copy's number and $ for the next one.
std::string numbered(int count, std::string_view text);

/// A shader of one pass. The body has the pixel's position `p` and the uniform `u`.
std::string shaderOf(std::string_view declarations, std::string_view body = "return 1;");

}  // namespace shadekiln::test
