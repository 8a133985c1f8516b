#pragma once

#include <QWidget>

#include <map>
#include <vector>

class QComboBox;
class QGridLayout;
class QLineEdit;

namespace fenhao {

/// A row for each of a file's words, with what it means. There is always an empty row for one more.
class WordsForm : public QWidget
{
    Q_OBJECT

public:
    using Meanings = std::map<std::string, std::string, std::less<>>;

    /// `choices` are each meaning and its caption. With none, meanings are typed.
    explicit WordsForm(std::vector<std::pair<std::string, QString>> choices, QWidget *parent = nullptr);

    /// `seen` are words that get a row even if they have no meaning yet.
    void setMeanings(Meanings meanings, const std::vector<std::string> &seen);
    Meanings meanings() const;

signals:
    void edited();

private:
    void addRow(const std::string &word, const std::string &meaning);

    std::vector<std::pair<std::string, QString>> m_choices;
    QGridLayout *m_grid;
    std::vector<std::pair<QLineEdit *, QComboBox *>> m_rows;
};

} // namespace fenhao
