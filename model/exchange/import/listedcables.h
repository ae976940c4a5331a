#pragma once

#include "model/exchange/import/importrun.h"
#include "model/exchange/textmemo.h"

namespace rackweave {

/// Gives the links of one import their cables.
class ListedCables {
public:
    explicit ListedCables(ImportRun &run);

    /// Why the link cannot run over the cables that its record names; empty if it can.
    QString problem(const LinkRecord &record, const Link &link) const;
    /// Sets the link's cables, adding those that are new.
    void attach(const LinkRecord &record, Link &link);
    /// For a link that the plan has already.
    void update(const LinkRecord &record, const Link &listed, const Link &own);
    /// Names the cables that have no id, adds and completes trunks, and drops cables that lost their links.
    void finish();

private:
    using CatalogPart = std::pair<const CableFamily *, const StockCable *>;

    QString segmentProblem(const CableRecord &record, const Port &from, const Port &to) const;
    void updateCable(RowRef where, const CableRecord &listed, CableId id);
    CableId addCable(const CableRecord &record, const std::optional<TrunkEnds> &trunk);
    void addIdleTrunks();
    CableId cableFor(const CableRecord &record, const Port &from, const Port &to);
    void setPart(Cable &cable, const CableRecord &record);
    bool joinsPanels(const Port &from, const Port &to) const;

    ImportRun &m_run;
    Plan &m_plan;
    QHash<QString, CableId> m_ids;
    /// The catalog's cables by part and by SKU, in lower case.
    QHash<QString, CatalogPart> m_parts;
    TextMemo<CatalogPart> m_partsAsTyped;
    /// New trunks of which the file shows only the ports that carry links.
    QList<CableId> m_partTrunks;
    QSet<CableId> m_chosenParts;
    /// The links of one row are one cable, though it has no id.
    RowRef m_lastRow;
    CableId m_lastCable;
};

} // namespace rackweave
