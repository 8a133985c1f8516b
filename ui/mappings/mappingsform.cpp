#include "ui/mappings/mappingsform.h"

#include "ui/widgets/decisiondialog.h"
#include "ui/widgets/parts.h"

#include <QFuture>

namespace fenhao {

MappingsForm::MappingsForm(QWidget *parent)
    : QWidget(parent)
    , m_names(parts::named(new QComboBox, "mappings", tr("Mapping")))
    , m_edit(parts::named(new QPushButton(tr("Edit…")), "editMapping"))
    , m_remove(parts::named(new QPushButton(tr("Remove")), "removeMapping"))
{
    QPushButton *add = parts::named(parts::linkButton(tr("Add a mapping")), "addMapping");
    add->setIcon(theme::icon(QStringLiteral("add"), Tone::Accent));
    m_names->setMinimumWidth(theme::scaled(150));
    QBoxLayout *row = parts::row(this);
    for (QWidget *widget : std::initializer_list<QWidget *>{m_names, m_edit, m_remove, add})
        row->addWidget(widget);
    row->addStretch();

    connect(add, &QPushButton::clicked, this, [this] { edit({{}, Mapping::plain()}); });
    connect(m_edit, &QPushButton::clicked, this, [this] {
        const std::string name = m_names->currentText().toStdString();
        edit({name, m_mappings.at(name)});
    });
    connect(m_remove, &QPushButton::clicked, this, [this] {
        m_mappings.erase(m_names->currentText().toStdString());
        setMappings(m_mappings);
        emit edited();
    });
}

void MappingsForm::setMappings(const Mapping::Words<Mapping> &mappings)
{
    m_mappings = mappings;
    m_names->clear();
    m_names->addItems(names());
    for (QWidget *widget : std::initializer_list<QWidget *>{m_names, m_edit, m_remove})
        widget->setVisible(!mappings.empty());
}

QStringList MappingsForm::names() const
{
    QStringList list;
    for (const auto &[name, mapping] : m_mappings)
        list << toQString(name);
    return list;
}

void MappingsForm::add(const NamedMapping &named)
{
    m_mappings[named.name] = named.mapping;
    setMappings(m_mappings);
    m_names->setCurrentText(toQString(named.name));
    emit edited();
}

void MappingsForm::edit(const NamedMapping &named)
{
    openDialog(this, named, {}, [this](const NamedMapping &edited) { add(edited); });
}

void MappingsForm::openDialog(QWidget *parent, const NamedMapping &named, const TableSample &sample,
                              const std::function<void(const NamedMapping &)> &done)
{
    auto *dialog = new DecisionDialog(
        {tr("Mapping"), tr("How a table or a JSON feed becomes events"),
         tr("Records that were read already keep their meaning. Those in quarantine can be retried."), tr("Done")},
        parent);
    auto *form = new MappingForm;
    form->setMapping(named, sample);
    form->setMinimumHeight(theme::scaled(440));
    dialog->addRow({}, form);
    dialog->ask([form] { return readyFuture(form->mapping()); },
                [done](const Result<NamedMapping> &edited) { done(*edited); });
}

} // namespace fenhao
