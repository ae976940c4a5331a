#include "app/cli/trafficoptions.h"

#include "model/analysis/figures.h"

namespace rackweave {

QList<Option> trafficOptions()
{
    return {
        {"pattern", "NAME",
         Tr::tr("The traffic: all-to-all (the default), nearest-neighbor, ring-all-reduce, leaf-to-leaf or matrix.")},
        {"grid", "SIZES", Tr::tr("The grid of nearest-neighbor traffic, such as 8x8x4.")},
        {"matrix", "FILE", Tr::tr("The application's own traffic, as CSV or XLSX.")}};
}

TrafficRequest trafficRequestOf(const Invocation &call)
{
    TrafficRequest request;
    std::optional<Pattern> pattern;
    if (call.has("pattern"))
        pattern = parseKeyword<Pattern>(call.required("pattern").replace("neighbour", "neighbor"));
    const auto givenFor = [&](const QString &option, Pattern implied) {
        if (!call.has(option))
            return false;
        if (pattern.value_or(implied) != implied)
            throw Error(Tr::tr("--%1 goes only with the pattern %2.").arg(option, keyword(implied)));
        pattern = implied;
        return true;
    };
    if (givenFor("grid", Pattern::NearestNeighbor))
        request.grid = parseGrid(call.required("grid"));
    if (givenFor("from", Pattern::LeafToLeaf))
        request.from = call.required("from");
    if (givenFor("to", Pattern::LeafToLeaf))
        request.to = call.required("to");
    if (givenFor("matrix", Pattern::Matrix) || pattern == Pattern::Matrix)
        request.matrix = readTrafficMatrix(call.required("matrix"));
    request.pattern = pattern.value_or(Pattern::AllToAll);
    return request;
}

QStringList listOption(const Invocation &call, const QString &option)
{
    return call.has(option) ? splitAtCommas(call.required(option)) : QStringList();
}

} // namespace rackweave
