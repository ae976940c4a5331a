#pragma once

#include "model/catalog/devicetype.h"

#include <QWidget>

namespace rackweave {

/// The front and the rear of a device type, with its cages where its figures put them.
class FaceplatePreview : public QWidget {
public:
    FaceplatePreview();
    /// Hides itself for a type without cages or height.
    void setType(const DeviceType &type);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    DeviceType m_type;
};

} // namespace rackweave
