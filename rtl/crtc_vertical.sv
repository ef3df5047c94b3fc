// The row and adjust counters C4 and C5, when C9 starts again, and where a frame ends.
module crtc_vertical (
  input  logic       clk_i,
  input  logic       rst_ni,
  input  logic [2:0] type_i,
  input  logic       char_en_i,
  input  logic [6:0] r4_i,
  input  logic [6:0] r4_was_i,
  input  logic [4:0] r5_i,
  input  logic       wrote_r4_i,
  input  logic       wrote_r9_i,
  input  logic       interlace_i,     // either kind
  input  logic       video_begins_i,  // this character's write turns interlaced video on
  input  logic [7:0] c0_q_i,
  input  logic       line_end_i,
  input  logic       end_put_off_i,
  input  logic       was_in_hsync_q_i,
  input  logic       in_hsync_i,
  input  logic       in_hsync_d_i,
  input  logic [4:0] c9_i,
  input  logic       first_line_i,
  input  logic       row_last_i,
  input  logic       row_last_was_i,
  input  logic       row_last_d_i,    // type 2
  input  logic       parity_i,
  input  logic       next_parity_i,
  output logic [6:0] c4_q_o,
  output logic [6:0] c4_d_o,
  output logic       freezes_o,       // type 0: the line ends at C0=0, and is not counted
  output logic       counts_line_o,
  output logic       restarts_c9_o,
  output logic       frame_end_o,     // the character is its frame's last
  output logic       final_line_o,    // type 2: as things stand, so is the line
  output logic       in_adjust_q_o,
  output logic       in_adjust_d_o,
  output logic       end_dodged_o     // type 1: a last line that R0 lengthened ends as an ordinary one
);
  logic [6:0] c4_q;
  logic [4:0] c5_q;
  logic in_adjust_q, in_interlace_line, in_interlace_line_q, frozen_q;
  logic last_line, armed;

  logic steps_c4;    // unless the frame ends
  logic adjusts;     // the adjust starts
  logic lines_done;  // the rows and R5's lines are over
  logic stuck_ends;  // type 1: R4 ends the frame, and an adjust that R5=0 has stuck goes on (11.3.2)

  logic type0, type1, type2;
  assign type0 = type_i == cpc_pkg::Hd6845s;
  assign type1 = type_i == cpc_pkg::Um6845r;
  assign type2 = type_i == cpc_pkg::Mc6845;

  logic at_r4, match, r5_zero, c9_meets_r5, c5_meets_r5;
  assign at_r4       = c4_q == r4_i;
  assign match       = at_r4 && row_last_i;
  assign r5_zero     = r5_i == 5'd0;
  assign c9_meets_r5 = c9_i + 5'd1 == r5_i;
  assign c5_meets_r5 = c5_q + 5'd1 == r5_i;

  assign freezes_o     = type0 && line_end_i && c0_q_i == 8'd0;  // 13.2.4
  assign counts_line_o = line_end_i && !freezes_o;

  crtc_last_line u_last_line (
    .clk_i, .rst_ni, .type_i, .char_en_i, .wrote_r4_i, .wrote_r9_i, .r5_zero_i(r5_zero), .c0_q_i, .line_end_i,
    .end_put_off_i, .frame_end_i(frame_end_o), .was_in_hsync_q_i, .in_hsync_i, .in_hsync_d_i,
    .match_i(match), .match_d_i(c4_d_o == r4_i && row_last_d_i), .c9_meets_r5_i(c9_meets_r5),
    .frozen_q_i(frozen_q), .in_adjust_q_i(in_adjust_q), .adjusts_i(adjusts), .last_line_o(last_line), .armed_o(armed)
  );

  // An interlaced frame gains a line if the next is to be odd (19.6).
  logic wants_interlace_line;
  assign wants_interlace_line = interlace_i && next_parity_i;

  // Type 2 takes an odd frame's first line for that line, if interlaced video begins there. It also forgets
  // the line if interlace ends there (19.6.3).
  logic ends_interlace_line, drops_interlace_line;
  assign in_interlace_line    = in_interlace_line_q || (type2 && video_begins_i && first_line_i && parity_i);
  assign drops_interlace_line = in_interlace_line && type2 && !interlace_i;
  assign ends_interlace_line  = in_interlace_line && !drops_interlace_line;

  logic type2_done;
  assign type2_done   = in_adjust_q ? c5_meets_r5 : last_line && r5_zero;
  assign final_line_o = in_interlace_line ? ends_interlace_line : type2_done && !wants_interlace_line;

  always_comb begin
    restarts_c9_o = 1'b0;
    steps_c4      = 1'b0;
    adjusts       = 1'b0;
    lines_done    = 1'b0;
    stuck_ends    = 1'b0;
    if (type0 && (freezes_o || (end_put_off_i && c0_q_i == 8'd1))) begin
      // The step that C0=0 prepared for C4 comes without C9's (13.2.6, 13.7.2).
      steps_c4 = row_last_i && !in_adjust_q && !frozen_q;
      adjusts  = steps_c4 && armed;
    end else if (line_end_i) begin
      case (type_i)
        cpc_pkg::Hd6845s:
          if (in_adjust_q) begin
            lines_done = last_line || armed || c9_meets_r5;
          end else if (armed) begin
            // C9 is held against R9 while C4=R4, and against R5 from then on (11.2.2).
            restarts_c9_o = match;
            steps_c4      = at_r4 && (row_last_i || row_last_was_i);
            adjusts       = steps_c4 || !at_r4;
            lines_done    = adjusts && !match && c9_meets_r5;
          end else begin
            // R9 moved at C0=R0 is too late for C4, and in time for C9 (10.3.1.2).
            restarts_c9_o = last_line || row_last_i;
            steps_c4      = restarts_c9_o || row_last_was_i;
            lines_done    = last_line;
          end
        cpc_pkg::Um6845r: begin
          restarts_c9_o = row_last_i;
          steps_c4      = row_last_i;
          // A write at C0=R0 cannot put the adjust off (11.2.4). R5=0 cannot end it (11.3.2).
          adjusts    = !r5_zero && (match || (c4_q == r4_was_i && row_last_was_i));
          lines_done = in_adjust_q ? c5_meets_r5 && !r5_zero : match && r5_zero;
          stuck_ends = in_adjust_q && !in_interlace_line_q && match && r5_zero;
        end
        cpc_pkg::Mc6845: begin
          // C9 and C4 count on as usual through the adjust (11.2.5).
          restarts_c9_o = row_last_i;
          steps_c4      = row_last_i;
          adjusts       = last_line;
          lines_done    = type2_done && !drops_interlace_line;
        end
        default: begin
          // The ASICs leave C4 at R4, and C9 cannot overflow (11.2.6, 11.3.3). The interlace line is line 0 (19.6.4).
          lines_done    = in_adjust_q ? {1'b0, c9_i} + 6'd1 >= {1'b0, r5_i} : match && r5_zero;
          restarts_c9_o = in_adjust_q ? lines_done : row_last_i;
          steps_c4      = !in_adjust_q && row_last_i && !at_r4;
          adjusts       = match;
        end
      endcase
    end
  end

  // Shaker finds that on type 1 a last line within the adjust starts its count again.
  logic restarts_c5;
  assign restarts_c5 = type1 && match && !lines_done && !in_interlace_line_q;

  logic adjust_ends;
  assign frame_end_o   = counts_line_o && (ends_interlace_line || stuck_ends || (lines_done && !wants_interlace_line));
  assign c4_d_o        = frame_end_o ? 7'd0 : c4_q + 7'(steps_c4);
  assign adjust_ends   = (frame_end_o && !stuck_ends) || (line_end_i && drops_interlace_line);
  assign in_adjust_d_o = (in_adjust_q || adjusts || lines_done) && !adjust_ends;
  assign end_dodged_o  = type1 && line_end_i && last_line && !match;
  assign c4_q_o        = c4_q;
  assign in_adjust_q_o = in_adjust_q;

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      c4_q                <= 7'd0;
      c5_q                <= 5'd0;
      in_adjust_q         <= 1'b0;
      in_interlace_line_q <= 1'b0;
      frozen_q            <= 1'b0;
    end else if (char_en_i) begin
      c4_q                <= c4_d_o;
      in_adjust_q         <= in_adjust_d_o;
      in_interlace_line_q <= counts_line_o ? lines_done && !frame_end_o : in_interlace_line;
      frozen_q            <= freezes_o;
      if (line_end_i) c5_q <= in_adjust_q && in_adjust_d_o && !restarts_c5 ? c5_q + 5'd1 : 5'd0;
    end
  end
endmodule
