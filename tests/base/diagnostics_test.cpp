#include "base/diagnostics.h"

#include <gtest/gtest.h>

namespace shadekiln {
namespace {

TEST(Diagnostic, QuotesItsLineBehindAMarginWithACaretUnderTheFault) {
    const SourceFile file{"a.shader", "first\n::\t\u00E9 x\x1B\n"};
    EXPECT_EQ(toString(makeDiagnostic(Severity::Error, {&file, 12}, "code", "message")),
              "a.shader:2:6: error: message [code]\n"
              "    2 | :: \u00E9 x?\n"
              "      |      ^\n");
}

}  // namespace
}  // namespace shadekiln
