#include "frontend/workbench/forms/plain_keys.h"

#include "import/yaml/yaml.h"

namespace shadekiln::workbench {

Status readKey(const Host& host, const std::string& key, const std::string& value,
               const std::function<void(import::Fields&)>& read) {
    const SourceFile source{.text = fmt::format("{}: {}", key, value)};
    import::ValueStore store;
    const Result<import::Value> mapping = import::parseYaml(SourceRange::whole(source), store);
    if (!mapping) return mapping.error();
    import::ValueReader reader(host, {});
    import::Fields fields(reader, *mapping);
    read(fields);
    Diagnostics faults;
    return reader.finish(faults) ? Status() : faults.all().front();
}

}  // namespace shadekiln::workbench
