package markword.workshop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import markword.text.UserError;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A roster as people really keep one. */
class ClassListTest {
    private static final List<String> HANDED_IN = List.of("ada  lovelace", "张 伟", "Eve");

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Ada Lovelace\nBo Diddley\n张伟\n",
                "1. Ada Lovelace\r\n2. Bo Diddley\r\n\r\n3. 张伟",
                "Ada Lovelace, Bo Diddley, 张伟",
                "Ada Lovelace、Bo Diddley、张伟",
                "Id,Name,Email\n1,\"Lovelace, Ada\",a@example.org\n2,Bo Diddley,b@example.org\n3,张伟,\n,,\n",
                "sep=;\nFirst name;Last name\nAda;Lovelace\nBo;Diddley\n伟;张\n",
                "三班名单\t\t\n学号\t姓名\t班级\n001\tAda Lovelace\t三班\n002\tBo Diddley\t三班\n003\t张\u3000伟\t三班\n",
                "序号,姓名（必填）,序号,姓名（必填）\n1,Ada Lovelace,3,Bo Diddley\n2,张伟,,\n,合计：3人\n",
                "20270001,Ada Lovelace\n20270002,Bo Diddley\n20270003,张伟\n"
            })
    void everyFormGivesTheSameAttendance(String roster) {
        assertThat(new ClassList("class.csv", roster).attendance(HANDED_IN))
                .isEqualTo(new ClassReport.Attendance(List.of("Bo Diddley"), List.of("Eve")));
    }

    @Test
    void twoPeopleOfOneNameNeedTwoHandIns() {
        assertThat(new ClassList("class.txt", "张伟\n张伟\n").attendance(List.of("张伟")))
                .isEqualTo(new ClassReport.Attendance(List.of("张伟"), List.of()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "Name\n", "Name\n\"Ada\n"})
    void oneWithNoNamesToReadIsRefused(String roster) {
        assertThatThrownBy(() -> new ClassList("class.csv", roster)).isInstanceOf(UserError.class);
    }

    @Test
    void aStudentNumberInAHandInsNameDoesNoHarm() {
        assertThat(new ClassList("class.csv", "学号,姓名\n2027004,赵六\n").attendance(List.of("2027004 赵六")))
                .isEqualTo(new ClassReport.Attendance(List.of(), List.of()));
    }
}
