#pragma once

#include "model/plan/lookup.h"
#include "tests/support/testing.h"
#include "tests/support/windowdriver.h"
#include "views/canvas/canvasarea.h"
#include "views/canvas/fabric/fabricview.h"
#include "views/canvas/floor/floorview.h"
#include "views/canvas/racks/rackview.h"

#include <QUndoStack>

namespace rackweave::testing {

/// The built-in types, and the servers "half-width", "half-unit" and "shallow".
const Catalog &catalogWithOddGear();

/// Three 42U racks. A01 has n1 to n4 in U1 to U4, of which n1 and n2 are linked to ports 1 and 2 of sw1
/// in U42 of A02. That rack has sw2 in U41, and A03 is empty.
Plan smallRoom();

/// The real canvas, shown and driven by input events. Points are in the scene of the view on show.
class CanvasRig {
public:
    using View = CanvasArea::View;

    explicit CanvasRig(const Plan &plan = smallRoom(), View first = View::Racks);

    Document document{catalogWithOddGear()};
    CanvasArea area{document};
    QString hint;
    QString refusal;

    const Plan &plan() const { return document.plan(); }
    const Selection &selection() const { return document.selection(); }
    QUndoStack &history() const { return *document.undoStack(); }
    RackId rackId(const QString &name) const { return findByName(plan().racks, name); }
    DeviceId id(const QString &name) const { return findByName(plan().devices(), name); }
    const Rack &rack(const QString &name) const { return plan().racks[rackId(name)]; }
    const Device &device(const QString &name) const { return plan().devices()[id(name)]; }
    /// "A01 U3".
    QString placeOf(const QString &name) const;
    /// The first cable of a device.
    const Cable &cableOf(const QString &name) const;
    /// The far end of each of a device's links, as "sw1 1".
    QStringList farEndsOf(const QString &name) const;
    QSet<DeviceId> ids(const QStringList &names) const;

    /// Up to date with the plan.
    canvas::SceneView &view() const;
    const canvas::RackWall &wall() const;
    QPointF at(const Selection &what) const { return view().areaOf(what).center(); }
    /// Of a device or a rack. In the rack view a device's is clear of its ports.
    QPointF at(const QString &name) const;
    QPointF atUnit(const QString &rack, double unit, double across = 0.5) const;
    QPointF atPort(const QString &device, int cage) const;

    void click(QPointF point, Qt::KeyboardModifiers keys = {});
    /// Presses and moves, without letting go.
    void hold(QPointF from, QPointF to, Qt::KeyboardModifiers keys = {}, Qt::MouseButton button = Qt::LeftButton);
    void letGo(Qt::KeyboardModifiers moreKeys = {});
    void drag(QPointF from, QPointF to, Qt::KeyboardModifiers keys = {});
    void drop(const char *mime, const QString &type, int count, QPointF point);
    void key(Qt::Key key, Qt::KeyboardModifiers keys = {});
    /// Puts the point in the middle of the view, at so many pixels to a scene unit.
    void zoomTo(QPointF point, double scale);
    QImage picture() const;
    QColor colorAt(QPointF point) const;

private:
    void send(QEvent::Type type, QPointF pixel);

    Qt::MouseButton m_button = Qt::NoButton;
    Qt::KeyboardModifiers m_keys;
    QPointF m_pixel;
};

/// Types over the named fields of a form, and presses OK.
Answer fillIn(const QMap<QString, QString> &fields);

} // namespace rackweave::testing
